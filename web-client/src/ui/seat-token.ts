import { deviceStore, tabStore } from "./storage";

type Remembered = Record<string, { seat: string; token?: string }>;

const remembered = (): Remembered => JSON.parse(deviceStore.get("seats") ?? "{}");
const store = (seats: Remembered) => deviceStore.set("seats", JSON.stringify(seats));

/** The token from a seat's link. Each tab has its own, so one browser can hold several seats. */
export const seatToken = {
  of: (campaign: string) => tabStore.get(`seat ${campaign}`),
  keep: (campaign: string, token: string) => tabStore.set(`seat ${campaign}`, token),

  forget(campaign: string) {
    tabStore.remove(`seat ${campaign}`);
    const { [campaign]: _, ...others } = remembered();
    store(others);
  },

  /** For a bookmark. A device that has opened two seats of a campaign is shared, and from then on keeps neither. */
  rememberOnDevice(campaign: string, seat: string, token: string) {
    const seats = remembered();
    const shared = (seats[campaign]?.seat ?? seat) !== seat;
    store({ ...seats, [campaign]: shared ? { seat: "" } : { seat, token } });
  },
  onDevice: (campaign: string) => remembered()[campaign]?.token,
  forgetAllOnDevice: () => store({}),
};
