// Saves each part in each language, theme and width into a folder, and the README's picture as readme.png.
//
// node tests/screenshots.js FOLDER

import { launch, settled, WIDTHS } from "./browser.js";

const LINKS = {
  hand: "rules=riichi&hand=34068m2357p45688s&seen=17z9p&discarded=1m",
  calls: "rules=riichi&hand=2340m78p55z99s[123s]&offer=5z&discarded=6p",
  win: "example=hongzhong&hand=111222333m5p7z{9999s}",
  file: new URLSearchParams({
    file: 'name = "x"\n\n[[form]]\nname = "pairs"\nparts = [{ of = "pear" }]\n',
    hand: "11m",
  }),
  danger: "part=danger&hand=34068m2357p45688s&safe=4m9p1z&called=[555z]&seen=17z9p",
  inside: "part=inside&hand=123456m234p45688s",
};

const [folder] = process.argv.slice(2);
const { open, close } = await launch();

const readme = await open("rules=riichi&hand=34068m2357p45688s", { viewport: { width: 1200, height: 760 } });
await settled(readme);
await readme.screenshot({ path: `${folder}/readme.png` });

for (const [name, link] of Object.entries(LINKS)) {
  for (const width of Object.keys(WIDTHS)) {
    for (const locale of ["en", "zh", "ja"]) {
      const page = await open(`${link}`, { width, locale });
      await settled(page);
      for (const slider of await page.getByRole("slider").all()) await slider.fill("11");
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: `${folder}/${name}-${width}-${locale}-${colorScheme}.png`,
          fullPage: true,
        });
      }
      await page.close();
    }
  }
}
await close();
