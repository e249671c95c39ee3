import assert from "node:assert/strict";
import { Run } from "../support/server.mjs";
import { clubTest } from "./club.mjs";
import {
  assertFits,
  button,
  createCampaign,
  field,
  gone,
  item,
  panel,
  password,
  press,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const empty = { demo: 0 };
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function foundWithAlice(club) {
  const owner = await club.visit(club.server.ownerLink);
  await submitCredentials(owner, "Owner", "Create the owner’s account");
  await field(owner, "Members").fill("2");
  const [invitation] = await createCampaign(owner, "Thursday night");
  const alice = await club.visit(invitation);
  await submitCredentials(alice, "Alice", "Create an account and join");
  await see(alice, "January 1875 · Election");
  return { owner, alice };
}

async function confirm(scope, name) {
  await press(scope, name);
  await press(scope, "Yes, go ahead");
}

clubTest(
  "the organiser replaces a member, adds a seat and admits spectators",
  async (club) => {
    const { owner, alice } = await foundWithAlice(club);
    await follow(owner, "Back to my despatch box");
    await see(item(owner, "Thursday night"), "in 24 hours");
    await follow(owner, "Seats and invitations");
    await confirm(item(owner, "Alice"), "Remove");
    await panel(alice, "This seat cannot be opened").waitFor();
    await see(owner, "Seat 2: a bot");
    await confirm(owner, "Add a seat for a latecomer");
    await field(item(owner, "Seat 3"), "Invitation link").waitFor();
    await press(owner, "Make a link");
    const spectator = await club.visit(await field(owner, "Spectators’ link").inputValue());
    await see(spectator, "January 1875 · Election");
    await assertFits(owner, "The roll");

    await follow(owner, "Back to my despatch box");
    await confirm(owner, "Give up my place");
    await gone(button(owner, "Give up my place"));
  },
  empty,
);

clubTest(
  "a member signs in at a link, ends that sign-in, recovers a password and deletes the account",
  async (club) => {
    const { alice } = await foundWithAlice(club);
    const address = `${alice.url()}&page=log`;
    const elsewhere = await club.visit(address);
    await submitCredentials(elsewhere, "Alice", "Sign in");
    await see(elsewhere, "Alice takes a seat in the House");
    assert.equal(elsewhere.url(), address);

    await follow(alice, "Despatch Box: all my campaigns");
    await follow(alice, "My account");
    await press(
      panel(alice, "Where you are signed in").getByRole("listitem").filter({ hasNotText: "This one" }),
      "End",
    );
    await follow(elsewhere, "I have forgotten my password");
    await field(panel(elsewhere, "Forgotten password"), "Name or mail address").fill("Alice");
    await press(elsewhere, "Mail me a link");
    await see(elsewhere, "If that account has a confirmed address");

    const operator = new Run(["recover", "Alice", "--data-dir", club.server.dataDir, "--public-url", club.server.url]);
    await operator.ended;
    await elsewhere.goto(operator.stdout.trim());
    await field(elsewhere, "New password").fill("a thin red line");
    await press(elsewhere, "Set the password");
    await item(elsewhere, "Thursday night").waitFor();

    await follow(elsewhere, "My account");
    await field(elsewhere, "Present password").fill("a thin red line");
    await field(elsewhere, "New password").fill(password);
    await press(elsewhere, "Change the password");
    await see(elsewhere, "Your other sign-ins have ended");
    await field(elsewhere, "I understand that this cannot be undone").check();
    await assertFits(elsewhere, "The account page");
    await field(elsewhere, "Your password").fill(password);
    await press(elsewhere, "Delete my account for good");
    await panel(elsewhere, "Sign in").waitFor();
  },
  empty,
);
