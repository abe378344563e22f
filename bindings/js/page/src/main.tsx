import "./styles/base.css";
import "./styles/tiles.css";
import "./styles/controls.css";
import "./styles/answers.css";
import "./styles/lesson.css";

import { render } from "preact";

import { App } from "./app";

render(<App />, document.getElementById("page") ?? document.body);
