import "./styles/base.css";
import "./styles/tiles.css";
import "./styles/controls.css";
import "./styles/answers.css";
import "./styles/lesson.css";

import { render } from "preact";

import { App } from "./app";
import { faceStyles } from "./tiles/art";

document.adoptedStyleSheets = [faceStyles()];
render(<App />, document.getElementById("page") ?? document.body);
