import { CallTime, Done } from "../features/clock/end-window";
import { Appoint, CastBallot, CastVote } from "../features/house/forms";
import type { ActionForms } from "../game/actions";
import { lazy } from "../ui/lazy";

const namingForms = () => import("../features/order-of-battle/forms");

const ResultForm = lazy(() => import("../features/battles/report-form").then((part) => part.ResultForm));
const MotionBuilder = lazy(() => import("../features/house/motion-builder").then((part) => part.MotionBuilder));
const EnterForces = lazy(() => import("../features/set-up/enter-forces").then((part) => part.EnterForces));

export const actionForms: ActionForms = {
  done: Done,
  call_time: CallTime,
  cast_ballot: CastBallot,
  enter_forces: EnterForces,
  say: lazy(() => import("../features/talk/speech-form").then((part) => part.SpeechForm)),
  annotate: lazy(() => import("../features/talk/speech-form").then((part) => part.SpeechForm)),
  appoint: Appoint,
  table_motion: MotionBuilder,
  propose_motion: MotionBuilder,
  cast_vote: CastVote,
  order_march: lazy(() => import("../features/map/field-order-forms").then((part) => part.OrderMarch)),
  cancel_march: lazy(() => import("../features/map/field-order-forms").then((part) => part.CancelMarch)),
  order_search: lazy(() => import("../features/map/field-order-forms").then((part) => part.OrderSearch)),
  native_orders: lazy(() => import("../features/natives/forms").then((part) => part.NativeOrders)),
  attack: lazy(() => import("../features/natives/forms").then((part) => part.Attack)),
  ask_spy: lazy(() => import("../features/intelligence/forms").then((part) => part.AskSpy)),
  answer_spy: lazy(() => import("../features/intelligence/forms").then((part) => part.AnswerSpy)),
  open_table: lazy(() => import("../features/battles/forms").then((part) => part.OpenTable)),
  fight_online: lazy(() => import("../features/battles/forms").then((part) => part.FightOnline)),
  quick_battle: lazy(() => import("../features/battles/forms").then((part) => part.QuickBattle)),
  report_battle: ResultForm,
  confirm_battle: lazy(() => import("../features/battles/forms").then((part) => part.ConfirmBattle)),
  dispute_battle: lazy(() => import("../features/battles/forms").then((part) => part.DisputeBattle)),
  settle_battle: ResultForm,
  name_unit: lazy(() => namingForms().then((m) => m.NameUnit)),
  name_general: lazy(() => namingForms().then((m) => m.NameGeneral)),
  name_force: lazy(() => namingForms().then((m) => m.NameForce)),
  set_pacing: lazy(() => import("../features/clock/forms").then((part) => part.SetPacing)),
  extend: lazy(() => import("../features/clock/forms").then((part) => part.Extend)),
  set_standing_orders: lazy(() => import("../features/club/standing-orders").then((part) => part.StandingOrders)),
  give_vote: lazy(() => import("../features/club/absence").then((part) => part.GiveVote)),
  go_away: lazy(() => import("../features/club/absence").then((part) => part.GoAway)),
  come_back: lazy(() => import("../features/club/absence").then((part) => part.ComeBack)),
  correct: lazy(() => import("../features/club/corrections").then((part) => part.Correct)),
  open_petition: lazy(() => import("../features/club/petition-forms").then((part) => part.OpenPetition)),
  answer_petition: lazy(() => import("../features/club/petition-forms").then((part) => part.AnswerPetition)),
  withdraw_petition: lazy(() => import("../features/club/petition-forms").then((part) => part.WithdrawPetition)),
};
