import { after } from "node:test";
import { MailServer } from "../support/mail.mjs";
import { clubTest } from "./club.mjs";
import { inspect } from "./inspection.mjs";
import {
  choose,
  createCampaign,
  field,
  item,
  panel,
  password,
  press,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const phrase = "camel marmalade trumpet Tuesday";
const mail = await MailServer.start();
after(() => mail.stop());

clubTest(
  "somebody with no shell becomes the owner, tests the mail, and resets a member's password",
  async (club) => {
    const owner = await club.visit(club.server.url);
    await owner.getByRole("link", { name: "I set this server up" }).click();
    await field(owner, "The server’s phrase").fill("camel marmalade");
    await submitCredentials(owner, "Owner", "Create the owner’s account");
    await see(owner, "That is neither the phrase");
    await field(owner, "The server’s phrase").fill("Camel marmalade trumpet Tuesday ");
    await press(owner, "Create the owner’s account");
    const [invitation] = await createCampaign(owner, "Thursday");
    const alice = await club.visit(invitation);
    await submitCredentials(alice, "Alice", "Create an account and join");
    await see(alice, "January 1875");

    await owner.getByRole("link", { name: "Server", exact: true }).click();
    await see(item(owner, "Address"), "opens only on the server's own machine");
    await see(item(owner, "Thursday"), "In it: Owner and Alice.");
    await see(item(owner, "Mail"), "Worth a look");
    await field(owner, "Your email address").fill("owner@club.test ");
    await press(owner, "Send a test mail");
    await mail.next("owner@club.test");
    await see(panel(owner, "Test mail"), "The mail server took it.");
    await see(item(owner, "Mail"), "Right");

    await choose(owner, "Member", "Alice");
    await field(owner, "Your own password").fill(password);
    await press(owner, "Make a password link");
    const link = await field(owner, "Password link for Alice").inputValue();
    await inspect(owner, "the Server page");
    await alice.goto(link);
    await field(alice, "New password").fill("a thin red line");
    await press(alice, "Set the password");
    await see(item(alice, "Thursday"), "has been reset with a link from the server's operator");
  },
  { demo: 0, args: ["--owner-phrase", phrase, ...mail.options] },
);
