// Starts Python at once, while the page's larger scripts are still on their way.
import { python } from "../features/code/python/activity.js";

python()
  .ready()
  .catch(() => {}); // whoever needs it will say so
