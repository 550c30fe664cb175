// What the table's page adds for a game that is played over days. Each part follows the `drawn` event.
import "./catch-up.js";
import "./notes.js";
import "./notices.js";
import "./turn-alert.js";
