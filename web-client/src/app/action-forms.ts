import { ConfirmBattle, DisputeBattle, FightOnline, OpenTable, QuickBattle } from "../features/battles/forms";
import { ResultForm } from "../features/battles/report-form";
import { CallTime, Done } from "../features/clock/end-window";
import { Extend, SetPacing } from "../features/clock/forms";
import { ComeBack, GiveVote, GoAway } from "../features/club/absence";
import { Correct } from "../features/club/corrections";
import { AnswerPetition, OpenPetition, WithdrawPetition } from "../features/club/petition-forms";
import { StandingOrders } from "../features/club/standing-orders";
import { Appoint, CastBallot, CastVote } from "../features/house/forms";
import { MotionBuilder } from "../features/house/motion-builder";
import { AnswerSpy, AskSpy } from "../features/intelligence/forms";
import { CancelMarch, OrderMarch, OrderSearch } from "../features/map/field-order-forms";
import { Attack, NativeOrders } from "../features/natives/forms";
import { SpeechForm } from "../features/talk/speech-form";
import type { ActionForms } from "../game/actions";
import { lazy } from "../ui/lazy";

const namingForms = () => import("../features/order-of-battle/forms");

const EnterForces = lazy(() => import("../features/set-up/enter-forces").then((part) => part.EnterForces));

export const actionForms: ActionForms = {
  done: Done,
  call_time: CallTime,
  cast_ballot: CastBallot,
  enter_forces: EnterForces,
  say: SpeechForm,
  annotate: SpeechForm,
  appoint: Appoint,
  table_motion: MotionBuilder,
  propose_motion: MotionBuilder,
  cast_vote: CastVote,
  order_march: OrderMarch,
  cancel_march: CancelMarch,
  order_search: OrderSearch,
  native_orders: NativeOrders,
  attack: Attack,
  ask_spy: AskSpy,
  answer_spy: AnswerSpy,
  open_table: OpenTable,
  fight_online: FightOnline,
  quick_battle: QuickBattle,
  report_battle: ResultForm,
  confirm_battle: ConfirmBattle,
  dispute_battle: DisputeBattle,
  settle_battle: ResultForm,
  name_unit: lazy(() => namingForms().then((m) => m.NameUnit)),
  name_general: lazy(() => namingForms().then((m) => m.NameGeneral)),
  name_force: lazy(() => namingForms().then((m) => m.NameForce)),
  set_pacing: SetPacing,
  extend: Extend,
  set_standing_orders: StandingOrders,
  give_vote: GiveVote,
  go_away: GoAway,
  come_back: ComeBack,
  correct: Correct,
  open_petition: OpenPetition,
  answer_petition: AnswerPetition,
  withdraw_petition: WithdrawPetition,
};
