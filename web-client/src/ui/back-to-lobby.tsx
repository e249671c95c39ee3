import { href } from "./route";

export const BackToLobby = () => (
  <p>
    <a href={href({})}>Back to my despatch box</a>
  </p>
);
