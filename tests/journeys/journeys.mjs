// The main journeys. One member is in the browser, and the rest of the club plays by socket.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawQuarters, readQuarters } from "../browser/quarters.mjs";
import { exif, withSegments } from "../support/pictures.mjs";
import { button, item, link, panel, picture } from "./phone.mjs";

const [general, mahdi] = ["general_egypt", "general_south_africa"];
const sheet = { role: "dialog" };
const onMap = (box) => ({ css: `[data-box=${box}] .box` });

export const journeys = {
  async join(phone, { owner }) {
    const name = "Garnet Wolseley";
    const { campaign, seats } = await owner.found("Thursday night");
    await phone.open(seats[1].link);
    await phone.read(/./, button(/^Create an account/));
    await phone.look();
    await phone.type("Name", name);
    await phone.type("Password", "a thin red line");
    await phone.tap(button(/^Create an account/));
    await phone.read(/Thursday night|Election/, { role: "banner" });
    await phone.look();
    await phone.tap(button(/ballot/i));
    const organiser = await owner.sit(campaign);
    const { seat } = seats[1];
    await organiser.until(({ view }) => !view.calendar.waiting_on.includes(seat));
    assert.equal(organiser.view.members.find((member) => member.seat === seat).name, name);
  },

  async vote(phone, { club, linkTo }) {
    await club.playUntil("sitting");
    const premier = club.seats.prime_minister;
    const units = premier.view.empire.units.filter(({ position }) => position.box === "sudan_8").map(({ id }) => id);
    await premier.play({
      ...premier.action("table_motion").suggestion,
      measures: [{ kind: "march", units, to: "sudan_13" }],
    });
    await phone.open(`${linkTo("general_china")}&page=house&motion=1`);
    await phone.tap(item("Motion 1"), button("Nay"));
    await premier.until(({ view }) => view.motions[0].votes.general_china === "nay");
    await phone.read(/Nay/, item("Motion 1"), { css: "[aria-pressed=true]" });
  },

  async march(phone, { club, linkTo }) {
    await phone.open(linkTo(mahdi));
    await phone.tap(link("Give the Dervishes their orders"));
    await phone.tap(onMap("sudan_9"));
    await phone.tap(button("Muster the new men here"));
    await phone.read(/Khartoum 5d/, picture("Campaign map"));
    await phone.tap(onMap("sudan_8"));
    await phone.read(/El Obeid → Khartoum/, panel("Marching order"));
    await phone.look();
    await phone.tap(button("March there"));
    await phone.read(/at Khartoum/, item("Force 1"));
    assert.deepEqual((await club.view(mahdi)).sides[0].sheet.orders, [
      { kind: "deploy", box: "sudan_9" },
      { kind: "march", force: 1, to: "sudan_8" },
    ]);
  },

  async battle(phone, { club, linkTo }) {
    await club.attackKhartoum();
    const enemy = club.seats[general];
    await enemy.play({ kind: "fight_online", battle: 1 });
    await phone.open(linkTo(mahdi));
    await phone.tap(button(/online/));
    const round = () => enemy.view.fields[0]?.sight.round;
    await enemy.until(() => round() !== undefined);
    for (let now = round(); now !== undefined; now = round()) {
      await phone.read(/Tap a body/, { css: `[data-round="${now}"]` });
      if (now === 1) {
        await phone.tap({ css: `[data-body="9"] .slip` });
        await phone.tap(button("Hold"));
        await phone.look();
      }
      await phone.tap(button(now === 1 ? "Send the orders" : "Accept the staff’s orders"));
      const { my_orders } = await club.seats[mahdi].until(({ view }) => view.fields[0].my_orders && view.fields[0]);
      if (now === 1) assert.match(JSON.stringify(my_orders), /"hold"/);
      await enemy.play(enemy.action("battle_orders").suggestion);
      await enemy.until(() => round() !== now);
      await club.view();
    }
    await phone.read(/./, button("Replay"));
    assert.ok(enemy.entries.some(({ facts }) => facts?.what === "battle_decided"));
  },

  async companion(phone, { club, linkTo }) {
    await club.attackKhartoum();
    await phone.open(`${linkTo(general)}&page=battles`);
    await phone.tap(button("Play it on the table"));
    await phone.tap(button(/^5th Egyptians/));
    await phone.tap(sheet, button("Fire"));
    await phone.tap(sheet, button("9″"));
    await phone.look();
    await phone.tap(sheet, button("Roll"));
    await phone.gone(sheet);
    await phone.read(/5th Egyptians fires at.*At 9″/, panel("Latest result"));
    await phone.look();
    await phone.tap(button("End turn 1"));
    await phone.tap(sheet, button(/^(Roll|Enter it)$/));
    await phone.read(/Turn 2 begins/, panel("Latest result"));
    await club.seats[mahdi].until(({ view }) => view.tables[0].turn === 2);
  },

  async photograph(phone, { club, linkTo, folder }) {
    await club.attackKhartoum();
    await phone.open(`${linkTo(general)}&page=battles`);
    await phone.read(/./, button("Add a photograph"));
    const onItsSide = Buffer.from(await phone.run(drawQuarters, { width: 4032, height: 3024 }), "base64");
    const file = join(folder, "held upright.jpg");
    writeFileSync(file, withSegments(onItsSide, exif(6)));
    await phone.chooseFile(file);
    await phone.type("Caption", "The walls");
    await phone.tap(button("Add it"));
    assert.equal(await phone.examine(readQuarters, picture("The walls")), "1200x1600 BRKG");
  },
};
