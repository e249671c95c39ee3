// The forms outside a campaign, each named for its component, in the order in which a newcomer might meet them.
import { fill } from "./companion-actions.mjs";
import { choose, field, item, panel, password, press } from "./user-actions.mjs";

const address = "gordon@club.test";
const [secondPassword, thirdPassword] = ["a thin red line", "the square that broke"];
const main = (page) => page.getByRole("main");
const typing = (values) => (form) => fill(form, values);

/** `at` is the page's address, or resolves to it. The newcomer is sent there unless it is `forOrganiser`. */
export function lobbyRows({ invitation, mail }) {
  const mailed = (kind) => async () => {
    for (;;) {
      const link = (await mail.next(address)).links?.find((each) => each.includes(`#${kind}=`));
      if (link) return link.split("#")[1];
    }
  };
  const once = { blank: true, vanishes: true, find: main };
  return {
    NewCampaign: {
      ...once,
      forOrganiser: true,
      at: "page=lobby",
      async find(page) {
        await panel(page, "New campaign").getByRole("button").click();
        await field(page, "Campaign name").waitFor();
        return panel(page, "New campaign");
      },
      fill: typing({ "Campaign name": "Two", Months: 12 }),
      submit: "Create the campaign",
      sends: { settings: { months: 12 } },
    },
    Housekeeping: {
      forOrganiser: true,
      at: "page=lobby",
      async find(page) {
        const listing = item(page, /^Two/);
        await listing.getByText("Rename, hide or delete").click();
        return listing;
      },
      stands: true,
      fill: typing({ "New name": "Two Niles" }),
      submit: "Rename",
      sends: { name: "Two Niles" },
    },
    OneOff: {
      forOrganiser: true,
      at: "page=lobby",
      find: (page) => panel(page, "One-off battle"),
      blank: true,
      fill: typing({ "Battle name": "The wells" }),
      submit: "Create the battle",
      sends: { name: "The wells" },
    },
    NewBattle: {
      forOrganiser: true,
      at: "page=lobby",
      async find(page) {
        await press(page, "Choose the armies");
        return panel(page, "Online battle");
      },
      blank: true,
      fill: typing({ "Name of the battle": "The ridge", "A river": true }),
      submit: "Take the field",
      sends: { name: "The ridge", online: { river: true } },
    },
    "Credentials, to sign up": {
      ...once,
      at: invitation,
      fill: typing({ Name: "Gordon", Password: password }),
      submit: "Create an account and join",
      sends: { name: "Gordon", password },
    },
    TestMail: {
      forOrganiser: true,
      at: "page=server",
      find: (page) => panel(page, "Test mail"),
      blank: true,
      fill: typing({ "Your email address": "owner@club.test" }),
      submit: "Send a test mail",
      sends: { address: "owner@club.test" },
    },
    PasswordLink: {
      forOrganiser: true,
      at: "page=server",
      find: (page) => panel(page, "A forgotten password"),
      blank: true,
      async fill(form) {
        await choose(form, "Member", "Gordon");
        await fill(form, { "Your own password": password });
      },
      submit: "Make a password link",
      sends: { password },
    },
    NewChannel: {
      at: "page=notices",
      find: (page) => item(page, "Add a channel"),
      blank: true,
      fill: typing({ "Email address": address }),
      submit: "Add",
      sends: { address },
    },
    MailLinkPage: { at: mailed("confirm"), find: main, submit: "Confirm", sends: {} },
    Channel: {
      at: "page=notices",
      find: (page) => item(page, `Email: ${address}`),
      stands: true,
      fill: (form) => field(form, "A division").uncheck(),
      submit: "Save",
      sends: { occasions: ["my_move", "reminder", "gazette", "battle", "letter", "mention", "seconder"] },
    },
    PreferencesForm: {
      at: "page=notices",
      find: (page) => panel(page, "Quiet hours and mentions"),
      stands: true,
      fill: typing({ "Slack member ID": "U012AB3CDE" }),
      submit: "Save",
      sends: { slack_id: "U012AB3CDE" },
    },
    ChangePassword: {
      at: "page=account",
      find: (page) => panel(page, "Change my password"),
      blank: true,
      fill: typing({ "Present password": password, "New password": secondPassword }),
      submit: "Change the password",
      sends: { password: secondPassword },
    },
    "Credentials, to sign in": {
      ...once,
      signedOut: true,
      at: "page=lobby",
      fill: typing({ Name: "Gordon", Password: secondPassword }),
      submit: "Sign in",
      sends: { password: secondPassword },
    },
    Forgotten: {
      signedOut: true,
      at: "page=forgotten",
      find: main,
      blank: true,
      fill: typing({ "Name or mail address": "Gordon" }),
      submit: "Mail me a link",
      sends: { name: "Gordon" },
    },
    Recover: {
      ...once,
      at: mailed("recover"),
      fill: typing({ "New password": thirdPassword }),
      submit: "Set the password",
      sends: { password: thirdPassword },
    },
    DeleteAccount: {
      ...once,
      at: "page=account",
      async find(page) {
        await field(page, "I understand that this cannot be undone").check();
        return panel(page, "Delete my account");
      },
      fill: typing({ "Your password": thirdPassword }),
      submit: "Delete my account for good",
      sends: { password: thirdPassword },
    },
  };
}
