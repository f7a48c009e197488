// Gives the stage the parts that show a program.
import * as frames from "../../views/data/frames.js";
import * as pane from "../../views/data/pane.js";
import * as picking from "../../views/data/picking.js";
import * as reasons from "../../views/data/reasons.js";
import * as subjects from "../../views/data/subjects.js";
import { ofPrograms } from "../../views/of-programs.js";
import * as printed from "../../views/panes/printed.js";

Object.assign(ofPrograms, frames, pane, picking, reasons, subjects, printed);
