// Generated from the C++ types by scripts/generate. Do not edit.

export type About = {
  summary: string;
  months: number;
  least_players: number;
  most_players: number;
  figures: string[];
  battles_a_year: number;
};

export type Absence = {
  until: number;
  deputy?: string;
};

export type Afloat = "under_way" | "stopped" | "beached" | "lost";

export type Area = {
  id: string;
  name: string;
  side: string;
  theatre: string;
  capital: string;
  independent: boolean;
  norms: Norms;
  independence: number;
  domination: number;
  no_railways: boolean;
  shortest_war?: number;
};

export type Arm = {
  id: string;
  name: string;
  unit_figures: number;
  replacement: number;
  mounted: boolean;
};

export type Army = {
  forces: Force[];
  levy: Record<string, number>;
  last_force: number;
};

export type ArmyMoraleTable = {
  holds_on: number;
  percent_a_point: number;
  behind_walls: number;
};

export type ArticleForm = "lead" | "despatch";

export type Attacks = "none" | "one" | "any";

export type Ballot = {
  candidates: string[];
  posts: string[];
};

export type Band = {
  from: number;
  dice: number;
};

export type Banner = {
  name?: string;
  leader?: string;
};

export type BattleResult = {
  victor: Victor;
  surrender: boolean;
  imperial_losses: UnitLosses[];
  native_losses: Record<string, Casualties>;
  guns_taken?: number;
  boats_lost: number[];
};

export type BattleStatus = "unfought" | "reported" | "disputed" | "decided";

export type Body =
  | { kind: "troops"; people: string; arm: string; unit?: number; mount: Mount; dismounted: boolean; formation: Formation; firearms: boolean; lancers: boolean; fierce: boolean; mustered: number; fallen: number; routed: number; captured: number; leading_animals: number; in_building: boolean; aboard?: number; }
  | { kind: "gun"; type: GunKind; people: string; gunners: number; limbered: boolean; aboard?: number; jammed_in?: number; ruined: boolean; taken: boolean; }
  | { kind: "train"; load: Load; wagon: boolean; animals: number; handlers: number; escort?: number; detailed: number; }
  | { kind: "boat"; hull: Hull; unit?: number; crew: number; small_holes: number; large_holes: number; state: Afloat; gathering_way?: number; towed_by?: number; sinks_in?: number; };

export type BodyHolder = {
  body: number;
  seat: string;
};

export type BotCharacter = {
  name: string;
  temperament: Temperament;
};

export type Box = {
  id: string;
  name: string;
  region: string;
  number?: number;
  shared_with?: string;
  latitude: number;
  longitude: number;
  terrain: Terrain;
  city: boolean;
  port: boolean;
  neighbours: string[];
  rails: string[];
  rivers: string[];
};

export type BreakOff = "quarter" | "half" | "never";

export type Call = {
  card: string;
  units: number;
  duty: Duty;
};

export type Card = {
  id: string;
  title: string;
  text: string;
  modifiers: Record<string, number>;
  payment?: number;
  effects: Effect[];
  once: boolean;
  on?: string;
  when: Condition[];
  until?: string;
};

export type CardSource = "deck" | "date" | "condition" | "umpire";

export type Casualties = {
  killed: number;
  wounded: number;
  routed: number;
  captured: number;
  carried_off: number;
};

export type CasualtyTable = {
  lowest_factor: number;
  by_ten_figures: number[];
};

export type Cause = "previous_level" | "card" | "outside_norms" | "envoy_absent" | "troops_attacked" | "troops_defeated" | "issue_forced" | "fleet_in_port" | "rebels_defeated" | "bribed" | "annexed";

export type Channel = "house" | "side" | "theatre" | "letter";

export type Charge = {
  expense: Expense;
  item: string;
  count: number;
  price: number;
  amount: number;
};

export type ClubNight = {
  day: Weekday;
  begins: number;
};

export type Combatant = {
  unit: number;
  troop: string;
  figures: number;
  name: string;
};

export type Command =
  | { kind: "say"; channel: Channel; text: string; to?: string; motion?: number; }
  | { kind: "annotate"; text: string; }
  | { kind: "done"; window: number; area?: string; }
  | { kind: "call_time"; window: number; }
  | { kind: "cast_ballot"; window: number; candidates: string[]; posts: string[]; }
  | { kind: "appoint"; office: Office; seat: string; }
  | { kind: "native_orders"; window: number; area: string; orders: NativeOrder[]; revision?: number; }
  | { kind: "table_motion"; window: number; measures: Measure[]; reason?: string; }
  | { kind: "propose_motion"; window: number; measures: Measure[]; reason?: string; }
  | { kind: "call_motion"; motion: number; }
  | { kind: "decline_motion"; motion: number; }
  | { kind: "second_motion"; motion: number; }
  | { kind: "withdraw_motion"; motion: number; }
  | { kind: "cast_vote"; motion: number; vote: Vote; reason?: string; }
  | { kind: "ask_spy"; window: number; area: string; question: Question; }
  | { kind: "answer_spy"; question: number; answer: boolean; }
  | { kind: "order_march"; window: number; area: string; march: MeasureMarch; }
  | { kind: "cancel_march"; window: number; area: string; units: number[]; }
  | { kind: "order_search"; window: number; area: string; boxes: string[]; }
  | { kind: "attack"; window: number; area: string; boxes: string[]; }
  | { kind: "quick_battle"; battle: number; plan: Plan; merge_short_units?: boolean; }
  | { kind: "report_battle"; battle: number; result: BattleResult; merge_short_units?: boolean; }
  | { kind: "confirm_battle"; battle: number; result: BattleResult; merge_short_units?: boolean; }
  | { kind: "dispute_battle"; battle: number; reason?: string; }
  | { kind: "withdraw_dispute"; battle: number; }
  | { kind: "settle_battle"; battle: number; result: BattleResult; }
  | { kind: "open_table"; battle: number; }
  | { kind: "enter_at_table"; battle: number; turn: number; entry: TableEntry; dice?: number[]; seen?: number; }
  | { kind: "take_back"; battle: number; entry: number; }
  | { kind: "fight_online"; battle: number; live?: boolean; merge_short_units?: boolean; }
  | { kind: "battle_orders"; battle: number; round: number; orders: FieldOrders; }
  | { kind: "fight_live"; battle: number; live: boolean; }
  | { kind: "leave_to_officers"; battle: number; leave: boolean; }
  | { kind: "divide_bodies"; battle: number; holders: BodyHolder[]; }
  | { kind: "mark_read"; channel: Channel; to?: string; through: number; }
  | { kind: "set_pacing"; pacing: Pacing; }
  | { kind: "set_paused"; paused: boolean; }
  | { kind: "extend"; window: number; minutes: number; }
  | { kind: "set_standing_orders"; orders: StandingOrder[]; }
  | { kind: "give_vote"; to?: string; }
  | { kind: "go_away"; until: number; deputy?: string; }
  | { kind: "come_back"; }
  | { kind: "correct"; correction: Correction; reason: string; }
  | { kind: "open_petition"; request: Request; reason: string; }
  | { kind: "answer_petition"; petition: number; vote: Vote; }
  | { kind: "withdraw_petition"; petition: number; }
  | { kind: "name_unit"; unit: number; name: string; }
  | { kind: "name_general"; name?: string; }
  | { kind: "name_force"; area: string; force: number; name?: string; leader?: string; }
  | { kind: "save_set_up"; window: number; opening: Opening; revision?: number; }
  | { kind: "announce_position"; window: number; opening: Opening; }
  | { kind: "enter_forces"; window: number; area: string; forces: OpeningForce[]; }
  | { kind: "play_card"; window: number; card?: string; }
  | { kind: "write_article"; month: string; form: ArticleForm; title: string; text: string; }
  | { kind: "withdraw_article"; month: string; writer: string; article: number; };

export type Commission = {
  year: number;
  precedence: number;
};

export type Conclusion = {
  victor: Victor;
  surrender: boolean;
};

export type Condition =
  | { kind: "at_war"; area: string; }
  | { kind: "at_peace"; area: string; }
  | { kind: "independent"; area: string; }
  | { kind: "in_empire"; area: string; }
  | { kind: "natives_hold"; box: string; }
  | { kind: "empire_holds"; box: string; figures?: number; }
  | { kind: "battle_won"; area: string; party: Party; }
  | { kind: "after_card"; card: string; months?: number; };

export type Correction =
  | { kind: "money"; sum: number; }
  | { kind: "set_unit"; unit: number; figures?: number; box?: string; }
  | { kind: "add_unit"; troop: string; box: string; }
  | { kind: "remove_unit"; unit: number; }
  | { kind: "set_area"; area: string; level: number; independent: boolean; }
  | { kind: "set_tracks"; area: string; independence: number; domination: number; }
  | { kind: "set_points"; seat: string; points: number; };

export type Cover = "open" | "improvised" | "prepared";

export type Destination = {
  to: string;
  overland: boolean;
  outside: boolean;
  afloat: boolean;
};

export type Dispute = {
  seat: string;
  reason?: string;
  author?: string;
};

export type DivisionClose = {
  motion: number;
  at: number;
};

export type Doings = {
  moved: boolean;
  charged: boolean;
  cannot_fire: boolean;
  fired: boolean;
  fired_at?: number;
  fired_rapidly: boolean;
  fire_told?: number;
  hit_in_support?: number;
  tried_jam: boolean;
  tested: boolean;
  gives_ground: boolean;
  losses_entered?: number;
  moves_rolled?: number;
  fought: number[];
  carried: boolean;
};

export type Drill = "form_column" | "form_line" | "form_square" | "form_skirmish" | "mount" | "dismount" | "limber" | "unlimber" | "enter_building" | "leave_building";

export type DrilledMelee = {
  foot: DrilledRow;
  horse: DrilledRow;
  dismounted_horse: DrilledRow;
  camels: DrilledRow;
  from_camelback: number;
  in_prepared_cover: number;
  better_ground: number;
  lancers: number;
  at_improvised_cover: number;
  at_prepared_cover: number;
};

export type DrilledRow = {
  at_camels: number;
  at_horse: number;
  at_foot: number;
};

export type Duty = {
  box: string;
  months?: number;
  until?: string;
};

export type Effect =
  | { kind: "envoy_murdered"; area: string; }
  | { kind: "envoy_expelled"; area: string; }
  | { kind: "envoy_captured"; area: string; ransom: number; }
  | { kind: "rolls_at_least"; area: string; total: number; if_war_in?: string; attacks?: Attacks; }
  | { kind: "annexation"; area: string; add: number; income?: number; }
  | { kind: "storm"; ports: string[]; }
  | { kind: "horse_sickness"; area: string; percent: number; }
  | { kind: "epidemic"; regions: string[]; }
  | { kind: "send_units"; units: number; to: string; months?: number; }
  | { kind: "send_fleet"; to: string; months: number; }
  | { kind: "raise_units"; troop: string; units: number; }
  | { kind: "expedition"; port: string; months: number; forfeit: number; allies?: string; allied_units: number; allied_guns: number; }
  | { kind: "open_lanes"; }
  | { kind: "income"; sum: number; }
  | { kind: "begin_war"; area: string; }
  | { kind: "reinforce"; area: string; men: Record<string, number>; guns?: number; }
  | { kind: "land_units"; troop: string; units: number; at: string; names: string[]; }
  | { kind: "objective"; area: string; party: Party; goal: Condition[]; months: number; points: number; otherwise?: number; at_deadline: boolean; };

export type Ending = "term_served" | "bankruptcy" | "empire_lost";

export type Engagement = {
  area: string;
  box: string;
  attacker: Party;
  garrison?: Party;
  imperial: Combatant[];
  imperial_guns: number;
  natives: Record<string, number>;
  native_guns: number;
  imperial_commanders: string[];
  native_commanders: string[];
  captured_guns: number;
  gunboats: Combatant[];
  gunboat_guns: number;
  fort?: FortSize;
  outposts: number;
  expedition: boolean;
  sallied?: Party;
  units_outside: number[];
  natives_outside: Record<string, number>;
  banners: Banner[];
};

export type Enquiry = {
  id: number;
  area: string;
  month: string;
  asked_by: string;
  question: Question;
  wording: string;
  answer?: boolean;
  refunded: boolean;
  author?: string;
};

export type Expense = "generals" | "upkeep" | "combat_pay" | "replacements" | "raising" | "sea_transport" | "fleet" | "wars" | "spies" | "bribes" | "forts" | "gunboats" | "railways" | "interest" | "principal" | "card";

export type ExpenseSheet = {
  month: string;
  previous: number;
  lines: Charge[];
  total: number;
  balance: number;
  receipts: Receipt[];
};

export type FieldAmmunition = {
  held: number;
  on_animals: number;
  spent: number;
};

export type FieldArray = {
  name: string;
  troops: FieldContingent[];
  guns: number;
  machine_gun: boolean;
  boat_guns: number;
  works: Cover;
  boats: number;
  room_aboard?: number;
};

export type FieldBody = {
  id: number;
  ranks: number[];
  figures: number;
  mustered: number;
  troops: number;
  at: FieldPoint;
  facing: number;
  formation: Formation;
  posture: FieldPosture;
  mounted: boolean;
  order: FieldBodyOrder;
  rounds: FieldAmmunition;
  guns: number;
  shells: FieldAmmunition;
  machine_gun?: FieldMachineGun;
  flotilla?: FieldFlotilla;
  breastwork?: number;
  turns_at_work: number;
  turns_in_firefight: number;
  setbacks: number;
  losses_tested: number;
  lying_low: boolean;
  seen: boolean;
};

export type FieldBodyOrder = {
  body: number;
  task: FieldTask;
  to?: FieldPoint;
  target?: number;
  formation?: Formation;
  facing?: number;
  fire?: FieldFiring;
  burst?: number;
};

export type FieldContact = {
  charger: number;
  target: number;
  rounds: number;
  in_flank: boolean;
  over_the_wall: boolean;
};

export type FieldContingent = {
  name: string;
  style: string;
  mount: Mount;
  figures: number;
  outside: number;
  regiments: FieldRegiment[];
};

export type FieldDeed = "volley" | "rapid_fire" | "shells" | "burst" | "blows" | "pursuit" | "charge" | "flank_charge" | "jam" | "jam_cleared" | "gun_ruined" | "pouches_empty" | "resupplied" | "breastwork" | "holed" | "sunk" | "stands" | "falls_back" | "breaks" | "wiped_out" | "taken" | "surprise" | "found_out" | "army_holds" | "army_fails";

export type FieldExit = "destroyed" | "surrendered" | "morale_failed" | "broke_off" | "at_nightfall";

export type FieldFact = {
  deed: FieldDeed;
  body: number;
  target?: number;
  lost?: number;
  text: string;
  working?: string;
};

export type FieldFeature = {
  type: FieldLandmark;
  patch: FieldPatch;
  held_by?: Party;
};

export type FieldFinish = {
  victor: Victor;
  exit: FieldExit;
};

export type FieldFiring = "hold" | "at_will" | "rapid";

export type FieldFlotilla = {
  boats: number;
  holes: number;
  moves_since_stop: number;
};

export type FieldFrame = {
  turn: number;
  dark: boolean;
  markers: FieldMarker[];
  facts: FieldFact[];
  imperial_lost: number;
  native_lost: number;
};

export type FieldHost = {
  plan: Plan;
  bodies: FieldBody[];
  tolls: FieldToll[];
  habits: number;
  unseen_beyond?: number;
  held_up_until: number;
  off_guard_until: number;
  last_pressed: number;
  committed: boolean;
  boats_lost: number;
};

export type FieldLandmark = "hill" | "scrub" | "outpost" | "river" | "buildings" | "walls";

export type FieldLayout = {
  width: number;
  depth: number;
  features: FieldFeature[];
  imperial_zone: FieldPatch;
  native_zone: FieldPatch;
  current: number;
};

export type FieldMachineGun = {
  magazines: FieldAmmunition;
  jammed_on?: number;
};

export type FieldMarker = {
  id: number;
  name: string;
  troops: number;
  figures: number;
  mustered: number;
  at: FieldPoint;
  facing: number;
  frontage: number;
  depth: number;
  formation: Formation;
  posture: FieldPosture;
  mounted?: boolean;
  guns?: number;
  machine_gun?: boolean;
  boats?: number;
  breastwork?: number;
  unseen?: boolean;
};

export type FieldMatch = {
  imperial: FieldArray;
  native: FieldArray;
  attacker: Party;
  ground: Ground;
};

export type FieldOrder = {
  unit: number;
  destination: Destination;
  given_by: string;
};

export type FieldOrders = {
  plan?: Plan;
  deployment: FieldPlacement[];
  bodies: FieldBodyOrder[];
  withdraw: boolean;
  surrender: boolean;
};

export type FieldPatch = {
  centre: FieldPoint;
  half_width: number;
  half_depth: number;
};

export type FieldPause = "deployment" | "sighted" | "in_range" | "charge_coming" | "body_broke" | "army_wavers" | "lull";

export type FieldPlacement = {
  ranks: number[];
  at: FieldPoint;
  facing?: number;
  formation?: Formation;
};

export type FieldPlanOdds = {
  tactic: Tactic;
  wins: number;
  draws: number;
  losses: number;
  best_against: Tactic;
  worst_against: Tactic;
};

export type FieldPoint = {
  x: number;
  y: number;
};

export type FieldPosture = "standing" | "advancing" | "building" | "drawing" | "aboard" | "in_melee" | "falling_back" | "fleeing" | "captured" | "gone";

export type FieldRegiment = {
  name: string;
  figures: number;
};

export type FieldRoute = {
  body: number;
  path: FieldPoint[];
  turns: number;
  end: FieldMarker;
  by_plan: boolean;
};

export type FieldScope = {
  body: number;
  range: number;
  gun_range: number;
  arc: number;
  move: number;
  charge: number;
  cover: Cover;
  nerve?: number;
  tasks: FieldTask[];
  formations: Formation[];
  firings: FieldFiring[];
};

export type FieldSight = {
  party?: Party;
  match: FieldMatch;
  layout: FieldLayout;
  round: number;
  turn: number;
  last_turn: number;
  dark: boolean;
  pause: FieldPause;
  markers: FieldMarker[];
  scopes: FieldScope[];
  contacts: FieldContact[];
  imperial_lost: number;
  native_lost: number;
  own?: FieldHost;
  finish?: FieldFinish;
};

export type FieldTask = "plan" | "hold" | "go" | "charge" | "fall_back" | "build" | "draw_ammunition" | "mount" | "dismount" | "embark" | "land";

export type FieldToll = {
  fallen: number;
  scattered: number;
};

export type FireModifiers = {
  moved: number;
  from_the_saddle: number;
  at_improvised_cover: number;
  at_prepared_cover: number;
  at_skirmishers: number;
  at_square: number;
};

export type Fleet = {
  position: Position;
  bound_for?: string;
  duty?: Duty;
};

export type Fog = "hidden" | "counters";

export type Force = {
  id: number;
  box: string;
  strength: Record<string, number>;
  inside: boolean;
  marched: number;
  last_active: string;
  beaten: boolean;
  captured_guns: number;
  name?: string;
  leader?: string;
};

export type Formation = "column" | "line" | "square" | "skirmish";

export type FortSize = "small" | "large";

export type Garrison = {
  box: string;
  troop: string;
  units: number;
};

export type Ground = {
  rough: boolean;
  river: boolean;
  walls: Walls;
  garrison?: Party;
  outposts: number;
  city: boolean;
  sallied?: Party;
};

export type GunKind = "field" | "screw" | "machine";

export type Helm = "downstream" | "upstream" | "reverse" | "stop" | "beach";

export type Honour = {
  box: string;
  month: string;
};

export type Hull = "steamer" | "dhow" | "barge";

export type Load = "small_arms" | "artillery" | "machine_gun";

export type Loan = {
  principal: number;
  year: number;
};

export type LobbyAccount = {
  id: string;
  name: string;
  owner: boolean;
  may_organise: boolean;
  provisional?: boolean;
};

export type LobbyAccounts = {
  accounts: LobbyAccount[];
};

export type LobbyAdmission = {
  seat?: string;
};

export type LobbyAlbum = {
  photos: LobbyPhoto[];
  may_add: boolean;
  bytes: number;
  most_bytes: number;
};

export type LobbyApplicant = {
  account: string;
  name: string;
  is_new: boolean;
};

export type LobbyApplications = {
  applications: LobbyInvitedTo[];
};

export type LobbyCampaignName = {
  name: string;
};

export type LobbyCheckTopic = "address" | "https" | "proxy" | "push" | "mail" | "backups" | "disk";

export type LobbyCheckVerdict = "right" | "attention" | "wrong";

export type LobbyClubLink = {
  link?: string;
  applicants: LobbyApplicant[];
  most_applicants: number;
};

export type LobbyDeleteAccount = {
  password: string;
};

export type LobbyDevice = {
  id: string;
  device: string;
  began: number;
  last_used: number;
  current: boolean;
};

export type LobbyDevices = {
  sign_ins: LobbyDevice[];
};

export type LobbyFailure = {
  code: string;
  message: string;
  faults?: string[];
};

export type LobbyForgotten = {
  name: string;
};

export type LobbyHostedCampaign = {
  campaign: string;
  name: string;
  organiser: string;
  members: string[];
  founded: number;
};

export type LobbyInvitation = {
  token: string;
};

export type LobbyInvitedTo = {
  campaign: string;
  name: string;
  organiser: string;
  umpire?: boolean;
  taken?: boolean;
  seated?: boolean;
};

export type LobbyListing = {
  campaign: string;
  name: string;
  organiser: boolean;
  seat?: string;
  month: string;
  window: string;
  awaited: boolean;
  deadline?: number;
  practice?: boolean;
  spectators?: boolean;
  hidden?: boolean;
  applicants?: number;
};

export type LobbyListings = {
  campaigns: LobbyListing[];
};

export type LobbyLooked = {
  through: number;
};

export type LobbyNewCampaign = {
  name: string;
  settings: Settings;
  organiser_plays: boolean;
  scenario?: string;
  pacing?: Pacing;
  built_in?: string;
  saved?: string;
  set_up?: boolean;
};

export type LobbyNewPassword = {
  old_password: string;
  password: string;
};

export type LobbyNewPhoto = {
  battle?: number;
  article?: number;
  caption?: string;
  jpeg: string;
};

export type LobbyNewPractice = {
  premier: boolean;
  native: boolean;
};

export type LobbyNewTable = {
  name: string;
  online?: OneOffForces;
  first_battle?: boolean;
};

export type LobbyNotebook = {
  text: string;
  revision: number;
  most_characters: number;
};

export type LobbyNotebookRevision = {
  text: string;
  replaces: number;
};

export type LobbyOneOffChoice = {
  id: string;
  name: string;
};

export type LobbyOneOffChoices = {
  imperial: LobbyOneOffChoice[];
  native: LobbyOneOffChoice[];
  arms: LobbyOneOffChoice[];
};

export type LobbyOnlookers = {
  spectators: boolean;
  umpire?: string;
  umpire_invited: boolean;
  umpire_seated: boolean;
  link?: string;
};

export type LobbyOutline = {
  start: string;
  posts: number;
  boxes: Waypoint[];
  roads: number[][];
  about?: About;
};

export type LobbyPartForm = "boolean" | "integer" | "number" | "string" | "words" | "list" | "map" | "record" | "choice";

export type LobbyPasswordLink = {
  link: string;
};

export type LobbyPasswordLinkOrder = {
  account: string;
  password: string;
};

export type LobbyPermission = {
  may_organise: boolean;
};

export type LobbyPhoto = {
  id: string;
  battle?: number;
  article?: number;
  caption: string;
  author: string;
  width: number;
  height: number;
  may_remove: boolean;
};

export type LobbyPractice = {
  campaign: string;
  seat: string;
};

export type LobbyPublication = {
  link?: string;
};

export type LobbyRecovery = {
  token: string;
  password: string;
};

export type LobbyRecoveryLink = {
  token: string;
};

export type LobbyRoll = {
  campaign: string;
  name: string;
  seats: LobbySeat[];
};

export type LobbySavedScenario = {
  id: string;
  revision: number;
};

export type LobbyScenarioFault = {
  line: number;
  path: string;
  problem: string;
};

export type LobbyScenarioFile = {
  file: string;
};

export type LobbyScenarioFormat = {
  parts: LobbyScenarioPart[];
};

export type LobbyScenarioListing = {
  id: string;
  name: string;
  outline?: LobbyOutline;
};

export type LobbyScenarioPart = {
  form: LobbyPartForm;
  type: string;
  field: string;
  unit: string;
  optional: boolean;
  least: number;
  most: number;
  words: string[];
  parts: number[];
};

export type LobbyScenarioRevision = {
  file: string;
  replaces: number;
};

export type LobbyScenarioText = {
  json: string;
  revision?: number;
  faults?: LobbyScenarioFault[];
};

export type LobbyScenarioVerdict = {
  faults: LobbyScenarioFault[];
  cards: string[][];
};

export type LobbyScenarios = {
  built_in: LobbyScenarioListing[];
  saved: LobbyScenarioListing[];
};

export type LobbySeat = {
  seat: string;
  member?: string;
  invited: boolean;
  link?: string;
  bot?: boolean;
};

export type LobbySeatToken = {
  token: string;
};

export type LobbyServerCheck = {
  topic: LobbyCheckTopic;
  verdict: LobbyCheckVerdict;
  finding: string;
  remedy?: string;
};

export type LobbyServerReport = {
  checks: LobbyServerCheck[];
  campaigns: LobbyHostedCampaign[];
};

export type LobbySession = {
  account?: LobbyAccount;
  has_owner: boolean;
};

export type LobbySignIn = {
  name: string;
  password: string;
};

export type LobbySignUp = {
  token: string;
  name: string;
  password: string;
};

export type LobbySignedUp = {
  account: LobbyAccount;
  campaign?: string;
};

export type LobbySuccessor = {
  seat: string;
};

export type LobbyTableLinks = {
  table: string;
  imperial: string;
  native: string;
};

export type LobbyTableListing = {
  table: string;
  name: string;
  online?: boolean;
};

export type LobbyTables = {
  tables: LobbyTableListing[];
};

export type LobbyTrial = {
  file: string;
  months: number;
  first: number;
  last: number;
};

export type LobbyTrialTotals = {
  campaigns: number;
  months: number;
  battles: number;
  wars: number;
  imperial_wins: number;
  native_wins: number;
  bankruptcies: number;
  empires_lost: number;
  winners: Record<string, number>;
};

export type LobbyVisit = {
  name: string;
  keeper?: string;
  looked?: number;
};

export type Majority = "simple" | "two_thirds" | "two_thirds_to_refuse";

export type Map = {
  theatres: Theatre[];
  regions: Region[];
  boxes: Box[];
  sea_lanes: SeaLane[];
};

export type Measure =
  | { kind: "resolution"; text: string; }
  | { kind: "march"; units: number[]; to: string; overland: boolean; outside: boolean; }
  | { kind: "move_fleet"; to: string; }
  | { kind: "raise"; troop: string; count: number; to?: string; }
  | { kind: "disband"; units: number[]; }
  | { kind: "bribe"; area: string; }
  | { kind: "spy"; area: string; questions: Question[]; }
  | { kind: "grant_spies"; area: string; officer: string; count: number; }
  | { kind: "force_issue"; area: string; }
  | { kind: "drop_issue"; area: string; }
  | { kind: "build_fort"; box: string; size: FortSize; }
  | { kind: "build_outposts"; region: string; count: number; }
  | { kind: "build_railway"; from: string; to: string; }
  | { kind: "borrow"; sum: number; }
  | { kind: "repay"; sum: number; }
  | { kind: "ransom"; area: string; }
  | { kind: "detach"; card: string; units: number[]; }
  | { kind: "annex"; area: string; }
  | { kind: "no_confidence"; successor: string; }
  | { kind: "resign"; successor: string; }
  | { kind: "end_campaign"; };

export type MeasureMarch = {
  units: number[];
  to: string;
  overland: boolean;
  outside: boolean;
};

export type MeleeTables = {
  drilled: DrilledMelee;
  undrilled: UndrilledMelee;
};

export type Modifier = {
  cause: Cause;
  reason: string;
  add: number;
};

export type Motion = {
  id: number;
  status: MotionStatus;
  mover: string;
  seconder?: string;
  measures: Measure[];
  wording: string[];
  cost: number;
  votes: Record<string, Vote>;
  result?: Tally;
  needs: Majority;
  proxies: Record<string, string>;
  bots_votes: string[];
  moved_by?: string;
  seconded_by?: string;
  cast_by: Record<string, VoterNames>;
  weights: Record<string, number>;
  grounds?: string;
  reasons: Record<string, string>;
};

export type MotionStatus = "proposed" | "declined" | "open" | "carried" | "failed" | "withdrawn" | "lapsed";

export type Mount = "foot" | "horse" | "camel";

export type MovementTable = {
  allowance: number;
  rail: number;
  clear: number;
  rough: number;
  river: number;
};

export type Nationality = {
  id: string;
  name: string;
  auxiliary: boolean;
  depot: string;
  figures_per_gun?: number;
  machine_gun: boolean;
  fights_as: string;
  ally: boolean;
};

export type NativeOrder =
  | { kind: "deploy"; box: string; }
  | { kind: "split"; force: number; strength: Record<string, number>; }
  | { kind: "merge"; force: number; into: number; }
  | { kind: "march"; force: number; to: string; }
  | { kind: "occupy"; force: number; };

export type Norms = {
  minimum: Presence;
  either_minimum: boolean;
  maximum: Presence;
};

export type NoticesChannel = {
  id: string;
  service: NoticesService;
  address: string;
  occasions: NoticesChoice[];
  state: NoticesState;
  waiting: number;
  tried_at?: number;
  failure?: string;
  device?: string;
};

export type NoticesChannels = {
  channels: NoticesChannel[];
  sends_mail: boolean;
};

export type NoticesChoice = "my_move" | "division" | "reminder" | "gazette" | "battle" | "letter" | "mention" | "seconder" | "awaited";

export type NoticesChoices = {
  occasions: NoticesChoice[];
};

export type NoticesConfirmation = {
  token: string;
};

export type NoticesFeed = {
  exists: boolean;
  link?: string;
};

export type NoticesNewChannel = {
  service: NoticesService;
  address: string;
  occasions: NoticesChoice[];
  keys?: NoticesPushKeys;
};

export type NoticesPreferences = {
  quiet?: NoticesQuietHours;
  discord_id?: string;
  slack_id?: string;
};

export type NoticesPush = {
  title: string;
  body: string;
  link: string;
  tag: string;
  occasion?: string;
  matter?: string;
  withdraws?: boolean;
  badge: number;
};

export type NoticesPushCheck = {
  address: string;
  dismissed?: string;
};

export type NoticesPushKeys = {
  p256dh: string;
  auth: string;
};

export type NoticesPushServer = {
  public_key: string;
};

export type NoticesPushedVote = {
  matter: string;
  vote: Vote;
};

export type NoticesQuietHours = {
  from: number;
  until: number;
  time_zone: string;
};

export type NoticesService = "email" | "discord" | "slack" | "ntfy" | "push";

export type NoticesSignInCode = {
  code: string;
};

export type NoticesState = "unconfirmed" | "active" | "unsubscribed" | "stopped";

export type NoticesWaiting = {
  channel?: NoticesChannel;
  open: string[];
  badge: number;
};

export type Office = "chancellor" | "secretary";

export type OneOffForces = {
  imperial: OneOffTroops[];
  native: OneOffTroops[];
  attacker: Party;
  rough: boolean;
  river: boolean;
  walls?: Walls;
  bot?: Party;
};

export type OneOffTroops = {
  people: string;
  arm: string;
  figures: number;
};

export type Opening = {
  month?: string;
  rolled: boolean;
  treasury?: number;
  budget?: number;
  loan?: Loan;
  revenues: Record<string, number>;
  drawn: string[];
  areas: Record<string, OpeningArea>;
  units?: OpeningUnit[];
  fleet?: string;
  forts: Record<string, FortSize>;
  outposts: Record<string, number>;
  railways: Railway[];
  members: OpeningMember[];
};

export type OpeningArea = {
  level?: number;
  independent?: boolean;
  attacks?: Attacks;
  began?: string;
  independence?: number;
  domination?: number;
  capital?: Party;
  forces?: OpeningForce[];
  envoy_due?: string;
  ransom?: number;
  forcing?: boolean;
  annexed?: boolean;
  revenue?: number;
};

export type OpeningFault = {
  path: string;
  problem: string;
};

export type OpeningForce = {
  box: string;
  strength: Record<string, number>;
  inside: boolean;
  name?: string;
  leader?: string;
};

export type OpeningMember = {
  post?: string;
  sides?: string[];
  commission?: number;
  precedence?: number;
  points?: number;
  months_as_premier?: number;
};

export type OpeningUnit = {
  troop: string;
  box: string;
  count?: number;
  figures?: number;
  name?: string;
  outside?: boolean;
};

export type OrderSheet = {
  orders: NativeOrder[];
  revision: number;
  written_by?: string;
  author?: string;
};

export type Pace = "normal" | "charge" | "pursued";

export type Pacing = {
  pace: Tempo;
  minutes?: WindowLengths;
  time_zone: string;
  quiet_days: Weekday[];
  club_night?: ClubNight;
};

export type Party = "imperial" | "native";

export type PastWindow = {
  id: number;
  month: string;
  window: Window;
};

export type Petition = {
  id: number;
  mover: string;
  request: Request;
  wording: string;
  reason: string;
  votes: Record<string, Vote>;
  disclosed: string[];
  author?: string;
};

export type Piece = {
  id: number;
  party: Party;
  name: string;
  body: Body;
  officer: boolean;
  cover: Cover;
  ammunition: number;
  resupply?: Resupply;
  wheel_off_until?: number;
  doings: Doings;
  dice_of?: number;
};

export type Plan = {
  tactic: Tactic;
  break_off: BreakOff;
};

export type PointSource = "objective" | "war_won" | "battle" | "capital_won" | "capital_held" | "quiet" | "solvent_year" | "premiership";

export type PoliticalModifiers = {
  outside_norms: number;
  envoy_absent: number;
  troops_attacked: number;
  troops_defeated: number;
  issue_forced: number;
  fleet_in_port: number;
  rebels_defeated: number;
  bribed: number;
};

export type PoliticalRoll = {
  month: string;
  die: number;
  modifiers: Modifier[];
  total: number;
  at_least?: number;
};

export type PoliticalRow = {
  level: number;
  envoy_attacked: boolean;
  attacks: Attacks;
};

export type Position = {
  box: string;
  voyage?: Voyage;
};

export type Post = {
  id: string;
  title: string;
  rank: Rank;
  theatre?: string;
  nationalities: string[];
  sides: string[];
  briefing?: string;
  points_percent?: number;
};

export type Practice = {
  war: string;
  months: number;
};

export type Presence = {
  regular: number;
  auxiliary: number;
};

export type Prices = {
  general: number;
  combat_pay: number;
  sea_transport: number;
  fleet_at_home: number;
  fleet_abroad: number;
  war: number;
  spy: number;
  bribe: number;
  large_fort: number;
  small_fort: number;
  outpost: number;
  clear_railway: number;
  rough_railway: number;
  largest_loan: number;
  interest_percent: number;
};

export type Query =
  | { kind: "scenario"; }
  | { kind: "preview"; measures: Measure[]; consequences?: boolean; }
  | { kind: "preview_order"; area: string; march: MeasureMarch; }
  | { kind: "unit_reach"; units: number[]; area?: string; overland: boolean; }
  | { kind: "force_reach"; area: string; force: number; }
  | { kind: "sheet"; month: string; }
  | { kind: "briefing"; battle: number; party: Party; style?: RosterStyle; }
  | { kind: "table_offers"; battle: number; piece?: number; }
  | { kind: "table_preview"; battle: number; entry: TableEntry; dice: number[]; }
  | { kind: "preview_motion"; motion: number; }
  | { kind: "outlook"; }
  | { kind: "forecast"; }
  | { kind: "past_month"; month: string; }
  | { kind: "dossier"; area: string; from?: string; }
  | { kind: "ledger"; from?: string; to?: string; }
  | { kind: "chronicle"; scores_only?: boolean; }
  | { kind: "fleet_reach"; }
  | { kind: "battle_odds"; battle: number; }
  | { kind: "battle_route"; battle: number; orders: FieldOrders; }
  | { kind: "battle_replay"; battle: number; }
  | { kind: "gazette"; month: string; as_published?: boolean; };

export type Question =
  | { kind: "more_than"; figures: number; box?: string; }
  | { kind: "any_of_arm"; arm: string; box?: string; }
  | { kind: "any_guns"; box?: string; }
  | { kind: "anyone_in"; boxes: string[]; }
  | { kind: "free_text"; text: string; };

export type Railway = {
  from: string;
  to: string;
};

export type RangeBand = {
  up_to: number;
  hits_on: number;
  factor: number;
};

export type Rank = "premier" | "general" | "auxiliary" | "native";

export type ReactionTable = {
  stands_on: number;
  falls_back_on: number;
  percent_a_point: number;
  beaten: number;
  flanked: number;
  leaderless: number;
  in_square: number;
  in_improvised_cover: number;
  in_prepared_cover: number;
};

export type Reason = "not_yours" | "stale_window" | "wrong_window" | "unknown_id" | "bad_text" | "bad_number" | "bad_ballot" | "too_many" | "motion_closed" | "motion_not_called" | "motion_defeated" | "area_closed" | "area_at_war" | "area_at_peace" | "already_so" | "cannot_afford" | "no_route" | "too_far" | "bad_order" | "sheet_changed" | "overruled" | "cannot_raise" | "not_at_depot" | "no_spies_left" | "answer_owed" | "cannot_attack" | "battle_closed" | "report_pending" | "report_changed" | "no_report" | "bad_report" | "bad_settings" | "cannot_build" | "on_duty" | "overloaded" | "out_of_order" | "loan_outstanding" | "no_vote" | "bad_scenario" | "bad_plan" | "no_table" | "stale_entry" | "bad_entry" | "bad_dice" | "no_deadline" | "bad_position" | "battle_online" | "not_online" | "stale_round";

export type Receipt = {
  item: string;
  amount: number;
};

export type Reckoning = {
  number: number;
  turn: number;
  seat: string;
  headline: string;
  working: string[];
  own_dice: boolean;
};

export type Region = {
  id: string;
  name: string;
  area?: string;
  theatre?: string;
};

export type Report = {
  reported_by: string;
  result: BattleResult;
  agreed: Party[];
  author?: string;
};

export type Request =
  | { kind: "rewind"; window: number; }
  | { kind: "correct"; correction: Correction; }
  | { kind: "name_umpire"; name?: string; }
  | { kind: "delete_campaign"; };

export type Resupply = {
  from: number;
  until: number;
};

export type RosterStyle = "sword_and_flame" | "gilder" | "fire_and_fury";

export type Scenario = {
  format: number;
  name: string;
  start: string;
  home: string;
  words: Vocabulary;
  practice?: Practice;
  opening?: Opening;
  tables: Tables;
  prices: Prices;
  tactics: Tactics;
  areas: Area[];
  sides: Side[];
  arms: Arm[];
  nationalities: Nationality[];
  upkeep: Upkeep[];
  troops: Troop[];
  vessels: Vessel[];
  posts: Post[];
  cards: Card[];
  deployment: Garrison[];
  map: Map;
  bots?: BotCharacter[];
  about?: About;
  scoring?: Scoring;
};

export type Scoring = {
  battle?: number;
  smallest_battle?: number;
  capital_won?: number;
  capital_held?: Stint;
  quiet?: Stint;
  solvent_year?: number;
  invasion_repelled?: number;
  premier_percent?: number;
};

export type SeaLane = {
  from: string;
  to: string;
  days: number;
  opened_by?: string;
  via?: Waypoint[];
};

export type ServiceRecord = {
  battles: number;
  victories: number;
  losses: Casualties;
  honours: Honour[];
};

export type Settings = {
  months: number;
  fog: Fog;
  spies_per_area?: number;
  extra_budget?: number;
  members?: number;
  paid_raising?: boolean;
  rosters?: RosterStyle;
};

export type Side = {
  id: string;
  name: string;
  adjective: string;
  mobilisation: Record<string, number>[];
  reinforcement: Record<string, number>[];
  abroad: string[];
  figures_per_gun?: number;
  fights_as: string;
  defectors: string[];
  multiples: number[];
  most_figures?: number;
};

export type Siege = {
  card: string;
  port: string;
  due: string;
  forfeit: number;
  garrison?: Record<string, number>;
};

export type Sighting = {
  box: string;
  month: string;
  present: boolean;
  strength?: Record<string, number>;
  banners?: Banner[];
};

export type StandingOrder =
  | { kind: "abstain_elsewhere"; }
  | { kind: "done_unless_called"; }
  | { kind: "attack_when"; area: string; percent: number; }
  | { kind: "march_along"; area: string; force: number; route: string[]; };

export type Stint = {
  points: number;
  months: number;
};

export type Structures = {
  forts: Record<string, FortSize>;
  outposts: Record<string, number>;
  railways: Railway[];
};

export type Style = {
  id: string;
  name: string;
  drilled: boolean;
  firearm: string;
  firearms_percent: number;
  dismounts: boolean;
  fire: number;
  melee: number;
  morale: number;
  worth: number;
  favours: Tactic[];
};

export type SuccessChart = {
  war: number;
  force_defeated: Band[];
  casualties: Band[];
  surrender: number;
  capital: number;
  field_abandoned: number;
};

export type TableEntry =
  | { kind: "muster"; party: Party; people: string; arm: string; figures: number; }
  | { kind: "muster_guns"; party: Party; guns?: number; }
  | { kind: "set_ground"; rough: boolean; river: boolean; walls: Walls; garrison?: Party; outposts_built: number; boxes: number; }
  | { kind: "add_train"; party: Party; load: Load; animals: number; wagon: boolean; }
  | { kind: "add_boat"; party: Party; hull: Hull; naval_party: boolean; }
  | { kind: "remove"; piece: number; }
  | { kind: "amend"; piece: number; name?: string; cover?: Cover; officer?: boolean; ammunition?: number; mount?: Mount; formation?: Formation; firearms?: boolean; lancers?: boolean; fierce?: boolean; in_building?: boolean; gun?: GunKind; limbered?: boolean; gunners?: number; taken?: boolean; handlers?: number; detailed?: number; crew?: number; }
  | { kind: "attach"; piece: number; to?: number; }
  | { kind: "join"; piece: number; to: number; }
  | { kind: "move"; piece: number; pace: Pace; drills: Drill[]; move_first: boolean; rough: boolean; facings?: number; distance?: number; }
  | { kind: "fire"; piece: number; target: number; range: number; firers?: number; rapid: boolean; will_melee: boolean; burst?: number; in_support: boolean; }
  | { kind: "clear_jam"; piece: number; }
  | { kind: "resupply"; piece: number; from: number; }
  | { kind: "fight"; piece: number; against: number; front_rank?: number; flanked?: Party; contacted?: number; better_ground?: Party; leader_in_sight: boolean; }
  | { kind: "react"; piece: number; }
  | { kind: "lose"; piece: number; men: number; fallen: number; routed: number; captured: number; }
  | { kind: "roll_current"; }
  | { kind: "sail"; piece: number; helm: Helm; }
  | { kind: "end_turn"; }
  | { kind: "conclude"; victor: Victor; surrender: boolean; }
  | { kind: "corner"; piece: number; distance: number; };

export type Tables = {
  politics: PoliticalRow[];
  modifiers: PoliticalModifiers;
  envoy_killed_on: number;
  movement: MovementTable;
  search_finds_on: number;
  smallest_force: number;
  attrition_after_months: number;
  attrition_percent: number[];
  budget: number[];
  native_success: SuccessChart;
  imperial_success: SuccessChart;
  winning_lead: number;
  independence_points: number;
  domination_points: number;
  premiership_points_a_year: number;
  first_commission_year: number;
  months_per_card?: number;
  spies_per_area?: number;
};

export type Tactic = "square" | "line" | "cover" | "night" | "rush" | "envelop" | "skirmish" | "ambush";

export type Tactics = {
  styles: Style[];
  weapons: Weapon[];
  field_gun: string;
  machine_gun?: string;
  gun_fires_as: number;
  gun_crew: number;
  native_unit: number;
  fire: FireModifiers;
  random_factor: number[];
  casualties: CasualtyTable;
  wounded_percent: number;
  reaction: ReactionTable;
  army_morale: ArmyMoraleTable;
  melee: MeleeTables;
};

export type Tally = {
  yeas: number;
  nays: number;
};

export type Temperament = "hawk" | "economiser" | "humanitarian" | "place_seeker";

export type Tempo = "none" | "live" | "daily" | "weekly";

export type Terrain = "clear" | "rough";

export type Theatre = {
  id: string;
  name: string;
};

export type Troop = {
  id: string;
  name: string;
  nationality: string;
  arm: string;
  upkeep: string;
  names: string[];
};

export type UndrilledMelee = {
  foot: UndrilledRow;
  horse: UndrilledRow;
  camels: UndrilledRow;
  with_chief: number;
  better_ground: number;
  leader_in_sight: number;
  riflemen_on_foot: number;
  fierce: number;
};

export type UndrilledRow = {
  at_camels: number;
  at_horse: number;
  at_foot: number;
  at_improvised_cover: number;
  at_prepared_cover: number;
};

export type UnitLosses = {
  unit: number;
  losses: Casualties;
};

export type Upkeep = {
  id: string;
  name: string;
  price: number;
};

export type Vessel = {
  id: string;
  name: string;
  price: number;
  capacity: number;
  guns: number;
  names: string[];
};

export type Victor = "imperial" | "native" | "draw";

export type ViewAccounts = {
  budget: number;
  estimate: ExpenseSheet;
  last_sheet?: ExpenseSheet;
  months: ViewMonthTotal[];
  loan?: Loan;
  credit: number;
  revenue: number;
  cash: number;
};

export type ViewAction = {
  kind: "say" | "annotate" | "done" | "call_time" | "cast_ballot" | "appoint" | "native_orders" | "table_motion" | "propose_motion" | "call_motion" | "decline_motion" | "second_motion" | "withdraw_motion" | "cast_vote" | "ask_spy" | "answer_spy" | "order_march" | "cancel_march" | "order_search" | "attack" | "quick_battle" | "report_battle" | "confirm_battle" | "dispute_battle" | "withdraw_dispute" | "settle_battle" | "open_table" | "enter_at_table" | "take_back" | "fight_online" | "battle_orders" | "fight_live" | "leave_to_officers" | "divide_bodies" | "mark_read" | "set_pacing" | "set_paused" | "extend" | "set_standing_orders" | "give_vote" | "go_away" | "come_back" | "correct" | "open_petition" | "answer_petition" | "withdraw_petition" | "name_unit" | "name_general" | "name_force" | "save_set_up" | "announce_position" | "enter_forces" | "play_card" | "write_article" | "withdraw_article";
  label: string;
  awaited: boolean;
  suggestion: Command;
  choices?: ViewChoices;
  offers?: ViewOffer[];
  to_do: boolean;
};

export type ViewAffairs = {
  petition?: Petition;
  petition_voters: string[];
  windows: PastWindow[];
  umpire?: string;
  roll: number;
  votes_needed: number;
  club_matters: number[];
  removals: Record<string, number>;
  petition_proxies: Record<string, string>;
};

export type ViewAreaOutlook = {
  area: string;
  presence: Presence;
  outside_norms: boolean;
  modifiers: Modifier[];
  chances?: ViewChances;
  suppositions: ViewSupposition[];
};

export type ViewArmyCard = {
  party: Party;
  mustered: number;
  casualties: number;
  must_test: boolean;
};

export type ViewArticle = {
  id: number;
  seat: string;
  author: string;
  form: ArticleForm;
  title: string;
  text: string;
  own: boolean;
};

export type ViewBattleEnd = {
  victor: Victor;
  surrender: boolean;
  carries_off?: Party;
  most_guns: number;
};

export type ViewBattleFought = {
  month: string;
  battle: number;
  area: string;
  box: string;
  attacker: Party;
  victor: Victor;
  imperial: number;
  natives: number;
  replay: boolean;
};

export type ViewBattleOdds = {
  plans: FieldPlanOdds[];
};

export type ViewBattleReplay = {
  battle: number;
  title: string;
  match: FieldMatch;
  layout: FieldLayout;
  frames: FieldFrame[];
  imperial_plan?: Plan;
  native_plan?: Plan;
  finish?: FieldFinish;
};

export type ViewBattleRoute = {
  routes: FieldRoute[];
  sight?: FieldSight;
};

export type ViewBriefing = {
  battle: number;
  party: Party;
  style: RosterStyle;
  title: string;
  subtitle: string;
  situation: ViewFact[];
  ground: ViewFact[];
  roster: ViewRosterLine[];
  enemy: string[];
  our_stakes: ViewFact[];
  their_stakes: ViewFact[];
  notes: string[];
};

export type ViewCalendar = {
  month: string;
  month_name: string;
  last_month: string;
  window: Window;
  window_id: number;
  waiting_on: string[];
  calling_time: string[];
  card?: string;
  card_effects: string[];
  held_up_by: string[];
  first_month: string;
};

export type ViewCampaignEnd = {
  ending: Ending;
  winners: string[];
  by_vote: boolean;
};

export type ViewCardInView = {
  card: string;
  source: CardSource;
  effects: string[];
};

export type ViewCards = {
  fallen: ViewCardInView[];
  chosen?: string;
  objectives: ViewObjectiveInView[];
};

export type ViewChances = {
  peace: number;
  unrest: number;
  uprising: number;
  war: number;
};

export type ViewChoices = {
  areas: string[];
  boxes: string[];
  posts: string[];
  seats: string[];
  troops: string[];
  units: number[];
  most?: number;
  regions: string[];
  railways: Railway[];
  tactics: Tactic[];
  cards?: string[];
};

export type ViewChronicle = {
  scores: ViewMonthScores[];
  wars: ViewWarMonth[];
  ends: ViewWarEnd[];
  battles: ViewBattleFought[];
  secrets: ViewWarSecrets[];
};

export type ViewClock = {
  pacing: Pacing;
  deadline?: number;
  divisions: DivisionClose[];
  stretched: boolean;
  paused_at?: number;
  petition?: number;
};

export type ViewCompanion = {
  battle: number;
  title: string;
  one_off: boolean;
  turn: number;
  ground: ViewFact[];
  armies: ViewArmyCard[];
  pieces: ViewPieceCard[];
  journal: Reckoning[];
  conclusion?: Conclusion;
};

export type ViewConsequences = {
  norms: ViewNormsChange[];
  without: ViewForecast;
  with: ViewForecast;
};

export type ViewConversation = {
  channel: Channel;
  to?: string;
  title: string;
  hearers: string[];
  heard: number;
  unread: number;
  exchanged: number;
};

export type ViewDeduction = {
  month: string;
  text: string;
  range: ViewRange;
};

export type ViewDieWanted = {
  sides: number;
  purpose: string;
};

export type ViewDossier = {
  area: string;
  range?: ViewRange;
  deductions: ViewDeduction[];
  enquiries: Enquiry[];
  sightings: Sighting[];
};

export type ViewDraft = {
  opening: Opening;
  revision: number;
  faults: OpeningFault[];
};

export type ViewEmpire = {
  units: ViewImperialUnit[];
  fleet: Fleet;
  structures: Structures;
  call?: Call;
  siege?: Siege;
  played_out: string[];
};

export type ViewEntry = {
  kind: ViewTopic;
  channel?: Channel;
  seat?: string;
  text: string;
  month: string;
  secret: boolean;
  details?: string[];
  to?: string;
  motion?: number;
  author?: string;
  facts?: ViewEntryFacts;
};

export type ViewEntryFacts = {
  what: ViewHappening;
  seats?: string[];
  motion?: number;
  status?: MotionStatus;
  card?: string;
  battle?: number;
  area?: string;
  box?: string;
  units?: number[];
  level?: number;
  sum?: number;
  party?: Party;
  paragraphs?: number[];
  replay?: boolean;
  month?: string;
};

export type ViewFact = {
  label: string;
  text: string;
};

export type ViewField = {
  battle: number;
  title: string;
  sight: FieldSight;
  rounds_left: number;
  live: boolean;
  live_asked: Party[];
  orders_in: Party[];
  last_round_from: number;
  deadline?: number;
  my_orders?: FieldOrders;
  left_to_officers: boolean;
  holders: BodyHolder[];
  commanders: string[];
  against_bot: boolean;
  guided: boolean;
};

export type ViewFieldCommand = {
  area: string;
  orders: FieldOrder[];
  searches: string[];
};

export type ViewFight = {
  id: number;
  status: BattleStatus;
  engagement: Engagement;
  plans_in: Party[];
  my_plan?: Plan;
  report?: Report;
  dispute?: Dispute;
  result?: BattleResult;
  merge_short_units?: boolean;
  my_party?: Party;
  ends: ViewBattleEnd[];
  online_offer?: Party;
  online: boolean;
  replay: boolean;
};

export type ViewForecast = {
  months: ViewMonthTotal[];
  in_the_red?: string;
  bankrupt?: string;
};

export type ViewGarrisoning = {
  presence: Presence;
  outside_norms: boolean;
};

export type ViewGazette = {
  html: string;
  articles: ViewArticle[];
};

export type ViewHappening = "month_began" | "window_opened" | "time_called" | "seated" | "elected" | "appointed" | "premier_replaced" | "vote_given" | "absence" | "motion_moved" | "motion_called" | "motion_settled" | "card_drawn" | "budget_set" | "money_received" | "accounts_closed" | "level_rolled" | "level_set" | "envoy" | "annexed" | "outbreak_began" | "capital_held" | "success_rolled" | "outbreak_ended" | "points_scored" | "campaign_ended" | "fort_built" | "units_raised" | "units_removed" | "units_moved" | "natives" | "orders_given" | "spy" | "searched" | "sighted" | "battle_began" | "battle_reported" | "report_disputed" | "dispute_withdrawn" | "table_opened" | "battle_decided" | "online_offer" | "online_began" | "article";

export type ViewImperialUnit = {
  id: number;
  troop: string;
  figures: number;
  position: Position;
  inside: boolean;
  march?: Destination;
  duty?: Duty;
  name: string;
  service?: ServiceRecord;
  theatre?: string;
};

export type ViewJourney = {
  units: number[];
  boxes: string[];
  days: number;
  arrives: string;
};

export type ViewLedger = {
  sheets: ExpenseSheet[];
  years: ViewYearOpened[];
};

export type ViewMonthScores = {
  month: string;
  points: Record<string, number>;
};

export type ViewMonthTotal = {
  month: string;
  total: number;
  balance: number;
};

export type ViewMuster = {
  area: string;
  forces: OpeningForce[];
  entered: boolean;
  most: number;
  boxes: string[];
};

export type ViewNamed = {
  id: string;
  name: string;
};

export type ViewNativeSide = {
  area: string;
  army: Army;
  sheet: OrderSheet;
  wording: string[];
  planned: Army;
  attacks: string[];
};

export type ViewNormsChange = {
  area: string;
  without: ViewGarrisoning;
  with: ViewGarrisoning;
};

export type ViewObjectiveInView = {
  card: string;
  area: string;
  party: Party;
  goal: Condition[];
  due: string;
  at_deadline: boolean;
  points: number;
  otherwise: number;
  wording: string;
};

export type ViewOffer = {
  kind: "resolution" | "march" | "move_fleet" | "raise" | "disband" | "bribe" | "spy" | "grant_spies" | "force_issue" | "drop_issue" | "build_fort" | "build_outposts" | "build_railway" | "borrow" | "repay" | "ransom" | "detach" | "annex" | "no_confidence" | "resign" | "end_campaign";
  label: string;
  suggestion: Measure;
  choices: ViewChoices;
};

export type ViewOutlook = {
  areas: ViewAreaOutlook[];
};

export type ViewPastMonth = {
  view: ViewView;
  entries: ViewEntry[];
};

export type ViewPieceCard = {
  piece: Piece;
  strength: string;
  stands?: number;
  ammunition?: number;
  marks: string[];
  out_of_action: boolean;
  casualties?: Casualties;
};

export type ViewPolitics = {
  area: string;
  level: number;
  status: string;
  independent: boolean;
  forcing: boolean;
  envoy_due?: string;
  presence: Presence;
  last_roll?: PoliticalRoll;
  next_modifiers: Modifier[];
  rising?: ViewRising;
  ransom?: number;
  annexed: boolean;
};

export type ViewPreview = {
  wording: string[];
  cost: number;
  journeys: ViewJourney[];
  consequences?: ViewConsequences;
  warnings: string[];
};

export type ViewRange = {
  least: number;
  most: number;
};

export type ViewReach = {
  boxes: ViewReachable[];
  may_occupy: boolean;
};

export type ViewReachable = {
  box: string;
  days: number;
  route?: string[];
  this_month: boolean;
};

export type ViewRising = {
  began: string;
  attacks: Attacks;
  independence: number;
  domination: number;
  capital?: Party;
  imperial_commanders: string[];
  native_commanders: string[];
  garrisons: string[];
  counters: string[];
  sightings: Sighting[];
  spies_granted: Record<string, number>;
};

export type ViewRosterLine = {
  name: string;
  fights_as: string;
  figures?: number;
  stands?: number;
  ammunition?: number;
  note: string;
};

export type ViewSeat = {
  seat: string;
  name: string;
  post?: string;
  offices: Office[];
  sides: string[];
  commission?: Commission;
  votes: number;
  points: number;
  bot: boolean;
  stand_in: boolean;
  serves?: string;
  due_sides?: string[];
  proxy?: string;
  away?: Absence;
  general?: string;
  temperament?: Temperament;
};

export type ViewSeed = {
  hash: string;
  revealed?: string;
};

export type ViewSentPlan = {
  battle: number;
  plan: Plan;
};

export type ViewSetUp = {
  draft?: ViewDraft;
  musters: ViewMuster[];
};

export type ViewSupposition = {
  cause: Cause;
  text: string;
  add: number;
  chances: ViewChances;
};

export type ViewTableOffer = {
  kind: "muster" | "muster_guns" | "set_ground" | "add_train" | "add_boat" | "remove" | "amend" | "attach" | "join" | "move" | "fire" | "clear_jam" | "resupply" | "fight" | "react" | "lose" | "roll_current" | "sail" | "end_turn" | "conclude" | "corner";
  label: string;
  suggestion: TableEntry;
  others: number[];
  paces: Pace[];
  drills: Drill[];
  peoples: ViewNamed[];
};

export type ViewTableOffers = {
  offers: ViewTableOffer[];
};

export type ViewTablePreview = {
  working: string[];
  wanted?: ViewDieWanted;
  headline?: string;
};

export type ViewTopic = "said" | "minute" | "calendar" | "house" | "card" | "politics" | "natives" | "march" | "spy" | "battle" | "accounts" | "success" | "ending" | "table" | "club";

export type ViewUmpiresPapers = {
  ballots: Record<string, Ballot>;
  plans: ViewSentPlan[];
};

export type ViewView = {
  me: string;
  organiser?: string;
  settings: Settings;
  seed: ViewSeed;
  calendar: ViewCalendar;
  members: ViewSeat[];
  ballot?: Ballot;
  politics: ViewPolitics[];
  empire: ViewEmpire;
  motions: Motion[];
  spies: Enquiry[];
  battles: ViewFight[];
  tables: ViewCompanion[];
  fields: ViewField[];
  accounts: ViewAccounts;
  cards: ViewCards;
  scoring: ViewWayToScore[];
  sides: ViewNativeSide[];
  commands: ViewFieldCommand[];
  outcome?: ViewCampaignEnd;
  clock: ViewClock;
  talk: ViewConversation[];
  standing_orders: StandingOrder[];
  affairs: ViewAffairs;
  umpire?: ViewUmpiresPapers;
  set_up: ViewSetUp;
  actions: ViewAction[];
};

export type ViewWarEnd = {
  month: string;
  area: string;
  began: string;
  victor?: Party;
};

export type ViewWarMonth = {
  month: string;
  area: string;
  began: string;
  independence: number;
  domination: number;
  imperial: number;
};

export type ViewWarSecrets = {
  month: string;
  area: string;
  forces: Force[];
  searches: string[];
};

export type ViewWayToScore = {
  source: PointSource;
  points: number;
  most?: number;
  area?: string;
  due?: string;
  text: string;
};

export type ViewYearOpened = {
  month: string;
  lapsed: number;
  budget: number;
};

export type Vocabulary = {
  premier: string;
  house: string;
  money: string;
  money_follows: boolean;
};

export type Vote = "yea" | "nay" | "abstain";

export type VoterNames = {
  name: string;
  proxy?: string;
};

export type Voyage = {
  to: string;
  left: number;
};

export type Walls = "none" | "city" | "small_fort" | "large_fort";

export type Waypoint = {
  latitude: number;
  longitude: number;
};

export type Weapon = {
  id: string;
  name: string;
  ranges: RangeBand[];
  rounds: number;
};

export type Weekday = "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday";

export type Window = "election" | "division" | "native_orders" | "sitting" | "contact" | "battles" | "emergency" | "ended" | "set_up" | "muster";

export type WindowLengths = {
  election?: number;
  division?: number;
  native_orders?: number;
  sitting?: number;
  contact?: number;
  battles?: number;
  emergency?: number;
};
