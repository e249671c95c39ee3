import { rmSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { Club } from "../browser/club.mjs";
import { openSeats } from "../support/seat.mjs";
import { Server, temporaryFolder } from "../support/server.mjs";
import { Visitor } from "../support/visitor.mjs";
import { startDeadEnd } from "./dead-end.mjs";
import { journeys } from "./journeys.mjs";
import { Phone } from "./phone.mjs";
import { startChromium, startFirefox } from "./playwright.mjs";
import { startWebKit } from "./webkit.mjs";

const browsers = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };

for (const [name, start] of Object.entries(browsers)) {
  describe(name, () => {
    let server, owner, browser, folder;
    before(async () => {
      folder = temporaryFolder();
      server = await Server.start({ demo: Object.keys(journeys).length, args: ["--commands-per-second", "0"] });
      owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    });
    after(async () => {
      await Promise.all([browser?.close(), server?.dispose()]);
      rmSync(folder, { recursive: true });
    });

    for (const [index, [title, journey]] of Object.entries(journeys).entries()) {
      it(`${title} in ${name}`, async (t) => {
        browser ??= await start((await startDeadEnd()).address().port);
        const window = await browser.newWindow();
        t.after(() => window.close());
        const club = Object.assign(new Club(), { seats: await openSeats(server, server.demos[index]) });
        const phone = new Phone(window, `${title}-${name}`);
        try {
          await journey(phone, { club, owner, folder, linkTo: (seat) => server.demoLink(seat, index) });
        } finally {
          await phone.look();
        }
      });
    }
  });
}
