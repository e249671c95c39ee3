/** The anchors of the rules' headings. */
const rules = {
  month: "the-month-4",
  government: "the-government-3",
  motions: "motions",
  command: "command",
  cards: "cards-5",
  politics: "politics-6",
  natives: "natives-7-12",
  movement: "movement-and-building-8-10",
  spies: "secrets-and-spies-86-9",
  battles: "battles-11",
  money: "money-13",
  success: "success-and-victory-14-15",
  settings: "settings",
};

type Meaning = [section: string, text: string];

/** By the term as a page shows it. Figures are left to the pages, which have them from the scenario. */
export const glossary = new Map<string, Meaning>(
  Object.entries<Meaning>({
    "The month waits on": [rules.month, "The month moves on when these have acted, or when their time runs out."],
    "Calling time": [rules.month, "When most members have called time, those who have not acted lose their turn."],
    "Ends with": [rules.success, "After this month the member with the most points wins."],
    Points: [
      rules.success,
      "Won by wars, by years in office and by whatever else the scenario pays for. Your desk lists yours.",
    ],
    Votes: [
      rules.motions,
      "The Prime Minister may have more than one. A majority of those cast carries, and a tie fails.",
    ],
    Seniority: [rules.command, "Where two generals have troops in one war, the senior commands."],
    Needs: [
      rules.motions,
      "Two-thirds of the votes cast, which must also be half of all the members. Bots cannot overrule the people.",
    ],
    Cost: [rules.money, "What the Treasury would pay by December: the price, passages by sea, and any new upkeep."],
    Route: [rules.movement, "The quickest way. A march that is too long for one month goes on in the next."],
    Days: [rules.movement, "Each box takes days to enter: few by rail, more in the clear, and most in rough country."],
    "Garrisons after it": [
      rules.politics,
      "Once every march has arrived. A garrison outside the norms stirs up unrest.",
    ],
    "The year’s money": [rules.money, "What the Treasury would hold at the year’s end, if nothing else were voted."],
    Treasury: [rules.money, "The cash in hand, before what is still to be paid this month."],
    "After this month": [rules.money, "What will be left after the upkeep and all that the House has carried."],
    "Year’s budget": [rules.money, "Rolled each January. What is left over in December lapses."],
    "Yearly revenue": [rules.cards, "From annexations and other cards. It is added to each January’s budget."],
    Loan: [rules.money, "It bears interest each December from the year after it was taken."],
    "Credit left": [rules.money, "What could still be borrowed. When this too is spent, everybody loses."],
    Forecast: [rules.money, "It counts what has been voted, and supposes that today’s wars go on and no more begin."],
    "Expense sheet": [
      rules.money,
      "Each line is a number times its price. The total comes off the balance each month.",
    ],
    "In arms": [rules.politics, "Areas in uprising or at war, whose natives have an army in the field."],
    Level: [rules.politics, "0 is peace, 1 and 2 unrest, 3 an uprising and 4 war. It is added to the next roll."],
    "Last roll": [
      rules.politics,
      "Each month an area not at war rolls a die and adds these. The total sets its level.",
    ],
    "Next roll": [
      rules.politics,
      "What would be added to next month’s die, once the marches now voted are made. A card may add more.",
    ],
    Chances: [rules.politics, "How many of the die’s six faces lead to each level next month, before any card."],
    Troops: [rules.politics, "The Imperial figures now in the area. Regulars and auxiliaries are counted apart."],
    Norms: [rules.politics, "Too few troops tempt a rising and too many provoke one. Either adds to the roll."],
    Envoy: [rules.politics, "While the Empire has no envoy here, the area’s roll is higher."],
    "Captive envoy": [rules.cards, "He counts as absent until he is ransomed, or found by troops."],
    "May attack": [rules.politics, "How often the natives may attack this month. It follows from their roll."],
    Independence: [rules.success, "The natives roll for it each month. They win at the target, with a clear lead."],
    Domination: [rules.success, "The Empire rolls for it each month. It wins at the target, with a clear lead."],
    Capital: [rules.success, "Whoever last occupied it rolls more success dice each month."],
    "Imperial command": [rules.command, "These officers move troops here without a vote. The first is in command."],
    Outposts: [rules.movement, "They shelter Imperial troops who fight in the region."],
    "Political rolls": [rules.cards, "Added to these areas’ rolls, for this month only."],
    "To pay": [rules.cards, "The card charges this to the month’s expense sheet."],
    "To be sent": [rules.cards, "The House may choose the units. Otherwise idle ones go when the sitting closes."],
    "To be taken": [rules.cards, "Troops that reach the port in time assault it."],
    Strength: [rules.natives, "All their figures together, as far as anyone could work out from what is public."],
    "A question": [rules.spies, "A spy answers yes or no, truthfully, and the whole House hears the answer."],
    Searches: [rules.spies, "Troops in these boxes look for the enemy each month, and fight whomever they find."],
    Marches: [rules.command, "Your own orders, secret until they are carried out when the sitting closes."],
    Figures: [rules.natives, "Armies are counted in the figures that would stand on the table."],
  }),
);
