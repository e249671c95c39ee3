import assert from "node:assert/strict";
import { eventually } from "../support/signal.mjs";
import { clubTest } from "./club.mjs";
import {
  action,
  button,
  choose,
  createCampaign,
  field,
  gone,
  goToPage,
  item,
  panel,
  press,
  pressAndAgree,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const empty = { demo: 0 };
const heading = (page) => page.getByRole("heading", { level: 1 }).textContent();

async function becomeOwner(club) {
  const owner = await club.visit(club.server.ownerLink);
  await submitCredentials(owner, "Owner", "Create the owner’s account");
  return owner;
}

async function join(club, link, name) {
  const page = await club.visit(link);
  await see(page, "Owner invites you");
  await submitCredentials(page, name, "Create an account and join");
  await see(page, "January 1875 · Election");
  return page;
}

async function castBallot(page, candidate, post) {
  const ballot = action(page, "cast_ballot");
  await ballot.waitFor();
  while (await button(ballot, /^Remove/).count())
    await button(ballot, /^Remove/)
      .first()
      .click();
  await choose(ballot, "Add a candidate", candidate);
  await choose(ballot, "Add a post", post);
  await press(ballot, "Cast my ballot");
  await gone(button(ballot, "Cast my ballot"));
}

// Another member may close the window first, and take the button with him.
const pressIfThere = (locator) => locator.evaluateAll(([first]) => first?.click());

async function doWhatIsAwaited(page) {
  if (!(await page.title()).startsWith("(")) return;
  await goToPage(page, "Despatch box");
  await pressIfThere(action(page, "done").getByRole("button"));
  await pressIfThere(button(page, "Yes, go ahead"));
  if ((await heading(page)).endsWith("Division")) {
    await goToPage(page, "House");
    await pressIfThere(button(page, "Nay"));
  }
  if (!(await heading(page)).endsWith("Battles")) return;
  await goToPage(page, "Battles");
  await pressIfThere(action(page, "quick_battle").getByRole("button", { expanded: false }));
  await pressIfThere(button(page, "Send my plan"));
  await pressIfThere(button(page, "Yes, go ahead"));
}

clubTest(
  "from an empty database a club signs up, elects, takes posts and finishes January",
  async (club) => {
    const owner = await becomeOwner(club);
    const links = await createCampaign(owner, "Thursday night");
    assert.equal(new Set(links).size, 9);
    const members = [];
    for (const [index, link] of links.entries()) members.push(await join(club, link, `Member ${index + 1}`));

    await owner.reload();
    await see(owner, "10 of 10 have joined");
    await owner.getByRole("link", { name: "Back to my despatch box" }).click();
    await see(item(owner, "Thursday night"), "Waits on you");
    await owner.getByRole("link", { name: "Open" }).click();

    await castBallot(owner, "Member 1", "General in India");
    for (const page of members) await castBallot(page, "Member 1", "General in South Africa");
    const [premier] = members;
    await see(premier, "As Member and Prime Minister");
    await goToPage(owner, "House");
    const roll = await panel(owner, "Members").getByRole("listitem").allInnerTexts();
    const posts = roll.map((lines) => lines.match(/^(Prime Minister|General in .*|.*Officer of .*)$/m)?.[0]);
    assert.equal(new Set(posts.filter(Boolean)).size, 10);

    await goToPage(premier, "House");
    const office = action(premier, "appoint").filter({ hasText: "Chancellor" });
    await office.getByRole("combobox").selectOption({ label: "Member 2" });
    await press(office, "Appoint");
    await see(panel(owner, "Members").getByRole("listitem").filter({ hasText: "Member 2" }), "Chancellor");

    await eventually(async () => {
      for (const page of [owner, ...members]) {
        if ((await heading(page)).startsWith("January")) await doWhatIsAwaited(page);
      }
      return (await heading(owner)).startsWith("February 1875");
    }, "January to end");
    await goToPage(owner, "Treasury");
    await choose(owner, "Month", "January 1875");
    await see(owner, "Expenses of January 1875");
  },
  empty,
);

clubTest(
  "links are renewed and revoked, an account joins a second campaign, and the owner says who may organise",
  async (club) => {
    const owner = await becomeOwner(club);
    const [first, second, third] = await createCampaign(owner, "First");
    const linkTo = (seat) => field(item(owner, seat), "Invitation link");
    await pressAndAgree(item(owner, "Seat 2"), "Renew");
    await eventually(async () => (await linkTo("Seat 2").inputValue()) !== first);
    await pressAndAgree(item(owner, "Seat 3"), "Revoke");
    await gone(linkTo("Seat 3"));
    const member = await join(club, await linkTo("Seat 2").inputValue(), "Member");
    for (const dead of [first, second]) await see(panel(await club.visit(dead), "Invitation"), "no longer valid");

    const namesake = await club.visit(third);
    await submitCredentials(namesake, "member", "Create an account and join");
    await namesake.locator("form").getByRole("alert").waitFor();

    await owner.getByRole("link", { name: "Back to my despatch box" }).click();
    await owner.getByRole("link", { name: "Server", exact: true }).click();
    await press(panel(owner, "Accounts"), "Let him organise");
    await button(owner, "Withdraw leave").waitFor();
    await owner.goBack();
    const [invitation] = await createCampaign(owner, "Second");

    await member.getByRole("link", { name: "all my campaigns" }).click();
    await panel(member, "New campaign").waitFor();
    await member.getByText("A token for programs").click();
    await pressAndAgree(member, "Make a new token");
    const seat = `campaign=${await field(member, "Campaign id").inputValue()}&token=${await field(member, "Token").inputValue()}`;
    const program = await club.visit(`${club.server.url}/#${seat}`);
    await see(program, "January 1875 · Election");
    await pressAndAgree(member, "Revoke the token");
    await see(program, "Ask whoever gave you the link");

    await press(member, "Sign out");
    await panel(member, "Sign in").waitFor();
    await member.goto(invitation);
    await press(member, "I already have an account");
    await submitCredentials(member, "Member", "Sign in");
    await press(member, "Take the seat as Member");
    await see(member, "January 1875 · Election");
    await member.getByRole("link", { name: "Despatch Box: all my campaigns" }).click();
    for (const name of ["First", "Second"]) await item(member, name).waitFor();
  },
  empty,
);
