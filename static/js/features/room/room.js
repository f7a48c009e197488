// Takes up this tab's part in a room, if it has one. The rest is loaded only then.
import { savedSeat, saveSeat } from "./seat.js";

/** @import { Workspace } from "../../views/workspace.js" */

/** @param {HTMLElement} status @param {Workspace} workspace */
export async function mount(status, workspace) {
  const [invited, saved] = [status.dataset.room, savedSeat()];
  const seat = invited && invited !== saved?.name ? { name: invited } : saved;
  if (!seat || !workspace.player) return;
  saveSeat(seat);
  const { takePart } = await (seat.secret ? import("./presenter.js") : import("./follower.js"));
  if (!workspace.signal.aborted) takePart(status, seat, workspace.player);
}
