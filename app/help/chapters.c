#include "app/help/chapters.h"

#include "engine/base/i18n.h"

static const OcBlock duel[] = {
    {OC_BLOCK_TEXT, .text = N_("Two players fight over an island of hexes, by land and by sea. "
                               "There are two ways to win.")},
    {OC_BLOCK_HEADING, .text = N_("How to win")},
    {OC_BLOCK_TEXT,
     .text = N_("You win the moment you hold all three reinforcement tokens, or every hex printed "
                "in your opponent’s colour. Their ships do not count towards that.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_VICTORY,
     N_("Red needs either the three tokens or the hexes with a broken rim.")},
    {OC_BLOCK_HEADING, .text = N_("The island")},
    {OC_BLOCK_TEXT,
     .text = N_(
         "The island is made of tiles of one, two or three hexes, grey or in a player’s colour. "
         "That colour never changes: to see who holds a hex, look at the pieces on it. The tokens "
         "lie on three grey hexes, as evenly placed between the players as the island allows.")},
    {OC_BLOCK_OURS, .text = N_("Every hex is a territory by itself. The island is all one piece; "
                               "it may have lakes, which no ship can enter.")},
    {OC_BLOCK_TEXT,
     .text = N_("You start with 3 armies on each hex of your colour and on each of your two ships. "
                "Every grey hex has 1 neutral army, apart from those with a token, which are "
                "empty. Chance decides who goes first.")},
    {OC_BLOCK_HEADING, .text = N_("1. Reinforce")},
    {OC_BLOCK_TEXT,
     .text = N_(
         "Count your territories, ships included, and halve the number, rounding down. Share that "
         "many armies as you please among your hexes and ships. Each token that you hold adds 1 "
         "army on its own hex. Whoever goes first has no reinforcements in the opening turn.")},
    {OC_BLOCK_HEADING, .text = N_("2. Sail")},
    {OC_BLOCK_TEXT,
     .text = N_("You may move one of your ships along the coast, either way, until it touches two "
                "hexes again. A ship is a territory like any other: it carries armies, attacks, "
                "and can be attacked and captured. It belongs to whoever has armies aboard.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_SAILING,
     N_("A ship and the berths that it can reach this turn.")},
    {OC_BLOCK_OURS,
     .text = N_("A ship stops only at a berth: a cell of open sea that touches at least two hexes. "
                "It sails to the next free berth, slipping past any that are taken. In a narrow "
                "inlet it may follow either shore, and so have more than two choices. It borders "
                "the hexes and ships on the six cells round it.")},
    {OC_BLOCK_HEADING, .text = N_("3. Attack")},
    {OC_BLOCK_TEXT, .text = N_("Attack as often as you wish, as the chapter on combat explains. "
                               "Neutral armies defend themselves but never strike first. After a "
                               "conquest, you choose how many armies move in.")},
    {OC_BLOCK_OURS, .text = N_("At least 1 army must move in. An empty hex is attacked in the "
                               "usual way, but falls without a roll.")},
    {OC_BLOCK_HEADING, .text = N_("4. Strategic move")},
    {OC_BLOCK_TEXT, .text = N_("Last, you may move a single army to any of your territories that "
                               "it can reach through your own hexes and ships. It cannot be the "
                               "last army of its territory. Your turn then ends.")},
    {OC_BLOCK_END},
};

static const OcBlock combat[] = {
    {OC_BLOCK_TEXT,
     .text = N_("Battles are fought the same way in the duel and in the classic game.")},
    {OC_BLOCK_HEADING, .text = N_("Choosing a target")},
    {OC_BLOCK_TEXT,
     .text =
         N_("A territory with at least 2 armies may attack any neighbour that is not yours. You "
            "may attack from as many territories as you like, and break off after any roll.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_TARGETS,
     N_("An attacker and its targets, each with the chance of taking it in a fight to the end.")},
    {OC_BLOCK_HEADING, .text = N_("Rolling the dice")},
    {OC_BLOCK_TEXT,
     .text = N_("The attacker rolls up to 3 dice, and always fewer than the armies in the "
                "territory. The defender rolls one die for each army, also up to 3: that is one "
                "more than in Risk, and it makes defence strong.")},
    {OC_BLOCK_OURS,
     .text = N_("The defender has no choice to make, and always rolls every die allowed.")},
    {OC_BLOCK_TEXT,
     .text = N_("The highest dice of the two sides are compared, then the next highest, and so on; "
                "a die with no partner is ignored. The lower die of each pair costs its owner 1 "
                "army, and the defender wins every tie.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_DICE,
     N_("Red wins the first pair, ties the second and loses the third: Red loses 2 armies, Blue "
        "1.")},
    {OC_BLOCK_HEADING, .text = N_("Conquest")},
    {OC_BLOCK_TEXT, .text = N_("When the last defender falls, the attacker moves in from the "
                               "attacking territory, where at least 1 army must stay.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_ODDS,
     N_("The chance of a conquest in a fight to the end, by attackers (across) and defenders "
        "(down). The army that stays behind is not counted.")},
    {OC_BLOCK_END},
};

static const OcBlock laying[] = {
    {OC_BLOCK_TEXT, .text = N_("A duel can be played on a finished map, or on an island that the "
                               "two of you build first, tile by tile.")},
    {OC_BLOCK_HEADING, .text = N_("The two-neighbour rule")},
    {OC_BLOCK_TEXT, .text = N_("Every hex must border at least two other hexes. A ship is not a "
                               "hex, and does not help.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_NEIGHBOURS,
     N_("The marked hex has only one neighbour. One more hex, on either plus sign, would mend "
        "it.")},
    {OC_BLOCK_HEADING, .text = N_("The tiles")},
    {OC_BLOCK_OURS,
     .text = N_("Each player has a triangle, a pair and a single in their own colour. Four grey "
                "triangles, three grey pairs and two grey singles are shared, which makes 32 "
                "hexes. There is also a smaller set, and a larger one.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_TILES, N_("The standard set.")},
    {OC_BLOCK_OURS,
     .text = N_("You can also lay the tiles that you own, in any shapes. They must include a grey "
                "triangle and a tile of each colour, and have at least 15 hexes.")},
    {OC_BLOCK_HEADING, .text = N_("Taking turns")},
    {OC_BLOCK_OURS,
     .text =
         N_("One grey triangle goes down first, and chance decides who begins. In turn, lay one "
            "tile, yours or a grey one, facing any way. It has to touch the island, respect the "
            "two-neighbour rule, and leave each colour two berths of its own for the ships.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_LAYING,
     N_("An island half built, and a tile about to join it.")},
    {OC_BLOCK_OURS,
     .text = N_("If none of your tiles fits, you pass. If you both have to pass, the last tile is "
                "picked up again. You go on until the tray is empty.")},
    {OC_BLOCK_HEADING, .text = N_("Ships and tokens")},
    {OC_BLOCK_TEXT,
     .text = N_("Each player’s two ships start beside hexes of that player’s colour.")},
    {OC_BLOCK_OURS, .text = N_("You place the ships in turn, and may not take a berth that your "
                               "opponent cannot do without. The game then suggests the three "
                               "fairest hexes for the tokens; move them if you disagree.")},
    {OC_BLOCK_END},
};

static const OcBlock classic[] = {
    {OC_BLOCK_TEXT,
     .text =
         N_("Up to six players share the world, usually each with a secret objective. The board is "
            "the Italian one, with 42 territories in 6 continents. Unlike in Risk, the Middle "
            "East borders China but not East Africa, and Afghanistan does not border India.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_WORLD,
     N_("The world. Territories joined by a dashed sea lane are neighbours.")},
    {OC_BLOCK_HEADING, .text = N_("Setting up")},
    {OC_BLOCK_TEXT,
     .text = N_("Each player has 35, 30, 25 or 20 armies, for 3, 4, 5 or 6 players. The "
                "territories are dealt round, with 1 army on each. You then take turns to add 3 "
                "armies to your territories, until all are on the board.")},
    {OC_BLOCK_HEADING, .text = N_("1. Reinforce")},
    {OC_BLOCK_TEXT, .text = N_("You get 1 army for every 3 territories, with no minimum, and the "
                               "bonus of each continent that is all yours.")},
    {OC_BLOCK_TEXT,
     .text =
         N_("You may also trade sets of three cards for armies. Each card that shows a territory "
            "of yours adds 2 more. There is a card for every territory, and 2 jokers; when the "
            "pile runs out, the traded cards are shuffled to make a new one.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_SETS,
     N_("The sets and their worth in armies. A joker goes with any two alike.")},
    {OC_BLOCK_HEADING, .text = N_("2. Attack")},
    {OC_BLOCK_TEXT,
     .text = N_("After a conquest, move in at least as many armies as the dice that you last "
                "rolled. A turn with one conquest or more earns you one card, if any is left. If "
                "you take a player’s last territory you take their cards too, but during the first "
                "four rounds a last territory cannot be attacked.")},
    {OC_BLOCK_HEADING, .text = N_("3. Strategic move")},
    {OC_BLOCK_TEXT, .text = N_("To end the turn you may move as many armies as you like from one "
                               "territory to a neighbouring one of yours, leaving at least 1.")},
    {OC_BLOCK_HEADING, .text = N_("Secret objectives")},
    {OC_BLOCK_TEXT, .text = N_("You win as soon as your objective is met during a turn of your "
                               "own, once the set-up is over. There are fourteen:")},
    {OC_BLOCK_TEXT,
     .text = N_("• Hold 24 territories, or 18 with at least 2 armies on each.\n"
                "• Hold North America with Africa, or with Oceania.\n"
                "• Hold Asia with South America, or with Africa.\n"
                "• Hold Europe with South America, or with Oceania, and any third continent.\n"
                "• Destroy one of the six colours. If it is your own, is not in play or falls to "
                "somebody else, hold 24 territories instead.")},
    {OC_BLOCK_HEADING, .text = N_("Other goals and other maps")},
    {OC_BLOCK_OURS,
     .text = N_("You may play instead to conquer the world, or for the most points after a number "
                "of rounds, usually 10. A territory scores a point for each of its neighbours, not "
                "counting port links, and a tie adds one more round. Two players can play for "
                "these goals, with 40 armies each. Whatever the goal, the last player left wins.")},
    {OC_BLOCK_OURS,
     .text = N_("On any other map, the starting armies and the objectives of 24 and 18 territories "
                "are scaled to its size, rounding up, and the map names its own continent "
                "objectives. Each territory needs two neighbours, and there must be 3 territories "
                "or more for each player.")},
    {OC_BLOCK_OURS,
     .text = N_("A map may have dead ends, and borders that can be crossed in one direction only, "
                "both to attack and to move. It may also bring its own starting armies, rules and "
                "events, which you can change before the match.")},
    {OC_BLOCK_OURS, .text = N_("A match is a draw if nobody can ever attack again, or if computer "
                               "players alone reach turn 1,000.")},
    {OC_BLOCK_END},
};

static const OcBlock tournament[] = {
    {OC_BLOCK_TEXT,
     .text =
         N_("Italian clubs play the classic game for points, and end it with a roll of the dice. "
            "Choose Tournament when you set up a match to use all of these rules, or switch them "
            "on one by one. We learnt them from summaries, not from the official rule book.")},
    {OC_BLOCK_HEADING, .text = N_("Objectives and points")},
    {OC_BLOCK_TEXT,
     .text = N_(
         "A territory is worth a point for each of its borders, not counting port links. Each "
         "player draws a different one of 16 secret objectives, each a list of territories worth "
         "86 points. If you hold all of yours, you win at once. Otherwise the closing roll ends "
         "the match, and the winner is whoever holds the most points inside their own objective.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_OBJECTIVE,
     N_("One of the sixteen objectives, with the points of its territories.")},
    {OC_BLOCK_FANS, .text = N_("A tie goes to the player with the most points outside their "
                               "objective, and then to the one who plays later in the round.")},
    /* xgettext:no-c-format */
    {OC_BLOCK_OURS, .text = N_("On any other map, the objectives are connected groups of "
                               "territories, each worth about 52% of the map’s points.")},
    {OC_BLOCK_HEADING, .text = N_("The closing roll")},
    {OC_BLOCK_TEXT,
     .text =
         N_("The last round is the thirtieth, unless you choose another. Against the clock, "
            "usually 90 minutes, it is the round after the one in which time runs out. Starting "
            "with the last player of that round, each player rolls two dice at the end of their "
            "turn, and a total of 4 or less ends the match. That threshold rises by one, up to 7, "
            "each time play comes back to the seat that rolled first, even if its player is out.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_CLOSING,
     N_("The chance that one roll ends the match, at each threshold.")},
    {OC_BLOCK_TEXT,
     .text = N_(
         "A player who has conquered three territories or more in the turn does not roll. If you "
         "are behind, a third conquest keeps the match going; if you are ahead, stop at two.")},
    {OC_BLOCK_HEADING, .text = N_("The deal and the cards")},
    {OC_BLOCK_TEXT,
     .text = N_("The territories are dealt backwards from the last player, and nobody gets more "
                "than half of a continent. Any three cards alike are worth 8 armies; the other "
                "sets and the 2 for a territory of yours do not change.")},
    {OC_BLOCK_OURS, .text = N_("Where there are too few players for that limit, a continent is "
                               "shared as evenly as it can be.")},
    {OC_BLOCK_FANS,
     .text = N_("With 7 cards in your hand you draw no more. If you eliminate a player, their "
                "cards fill your hand up to 7, at random, and the rest are discarded.")},
    {OC_BLOCK_HEADING, .text = N_("The army limit")},
    {OC_BLOCK_TEXT, .text = N_("Nobody may have more than 130 armies on the board. Reinforcements "
                               "beyond that are lost.")},
    {OC_BLOCK_OURS,
     .text = N_(
         "You may still trade a set at the limit. Armies from ports and events arrive first, and "
         "count towards it. On another map, the limit is scaled to the number of territories.")},
    {OC_BLOCK_HEADING, .text = N_("Dice and garrisons")},
    {OC_BLOCK_TEXT,
     .text = N_(
         "You may not attack with fewer dice than the defender will roll. When you move in or make "
         "your strategic move, at least 2 armies must stay in the territory that they leave, if it "
         "still borders an enemy. The fewest armies that must move in are always allowed.")},
    {OC_BLOCK_OURS, .text = N_("If an event leaves you fewer dice than the defender, roll all that "
                               "it allows. Neutral armies are not an enemy.")},
    {OC_BLOCK_END},
};

static const OcBlock ports[] = {
    {OC_BLOCK_TEXT, .text = N_("Ports are a variant of the classic game. They join distant coasts, "
                               "and add another way to win.")},
    {OC_BLOCK_HEADING, .text = N_("Links")},
    {OC_BLOCK_TEXT, .text = N_("Each port shows its own letter and that of the port it is linked "
                               "to. Their two territories are neighbours for every purpose: you "
                               "can attack along the link, and move along it.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_PORT_ROUTES,
     N_("The ports of the world. Port A has been upgraded, and its new link runs one way.")},
    {OC_BLOCK_HEADING, .text = N_("Upgrading")},
    {OC_BLOCK_TEXT,
     .text = N_(
         "In your turn you may upgrade a port of yours by giving up 2 armies from its territory. "
         "From then on that territory gains 1 army every turn, and the port has a second link. The "
         "new link leads only outwards until the port at its far end is upgraded as well.")},
    {OC_BLOCK_OURS,
     .text =
         N_("You may upgrade while you reinforce, between attacks or before your strategic move, "
            "provided that 1 army remains. A port stays upgraded when it changes hands.")},
    {OC_BLOCK_HEADING, .text = N_("Winning by ports")},
    {OC_BLOCK_TEXT,
     .text = N_("A player who holds every port wins on the spot, whatever their objective.")},
    {OC_BLOCK_OURS,
     .text = N_("If the deal gives one player all the ports, it is made again. A map with ports "
                "has at least two, on different territories, and their links always come in pairs; "
                "the second link may be missing.")},
    {OC_BLOCK_OURS,
     .text = N_("Where the world’s eight ports lie, and how they are linked, is our choice too. If "
                "you own the box, open the world in the editor and enter yours.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_PORT_TABLE,
     N_("Each port, its link, and the link that an upgrade adds.")},
    {OC_BLOCK_END},
};

static const OcBlock events[] = {
    {OC_BLOCK_TEXT, .text = N_("Events are a variant that hides surprises on the board. Play it "
                               "alone or together with ports, on any map.")},
    {OC_BLOCK_HEADING, .text = N_("Hidden tokens")},
    {OC_BLOCK_TEXT,
     .text = N_("Five event tokens, drawn at random, start face down on five random territories. "
                "No two of these are neighbours, not even through a port.")},
    {OC_BLOCK_TEXT,
     .text = N_("The first attack on such a territory turns its token over, and the event then "
                "lasts to the end of the match. The token’s colour tells a global event, which "
                "affects everybody, from one that belongs to its territory.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_HIDDEN_EVENTS,
     N_("Three tokens still face down, and two in force.")},
    {OC_BLOCK_OURS,
     .text = N_(
         "Events work in the duel as well, on hexes but not on ships. The backs are all alike. A "
         "token is turned before the dice are rolled and already counts for that roll, even if it "
         "takes a die away. A map without five territories far enough apart cannot have events.")},
    {OC_BLOCK_HEADING, .text = N_("The twelve events")},
    {OC_BLOCK_OURS,
     .text = N_("These events are of our own making. If you own the box, you can enter its tokens "
                "in the deck editor and choose that deck when you set up a match. Events that add "
                "or remove reinforcements are counted first, and a guaranteed minimum last.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_DECK, N_("The standard deck.")},
    {OC_BLOCK_END},
};

static const OcBlock house_rules[] = {
    {OC_BLOCK_TEXT, .text = N_("House rules are off unless you choose them when you set up a "
                               "match. A saved match remembers them.")},
    {OC_BLOCK_HEADING, .text = N_("Two defence dice")},
    {OC_BLOCK_FANS,
     .text = N_("The defender rolls at most 2 dice, as in Risk. Attacking pays much better: 10 "
                "armies beat 10 more often than not, instead of about one time in five.")},
    {OC_BLOCK_ILLUSTRATION, OC_ILLUSTRATION_TWO_DICE,
     N_("The attacker’s lowest die has no partner, and does not count.")},
    {OC_BLOCK_HEADING, .text = N_("A free strategic move")},
    {OC_BLOCK_FANS, .text = N_("In the duel, the strategic move may take any number of armies "
                               "instead of one, as long as 1 stays behind.")},
    {OC_BLOCK_FANS, .text = N_("In the classic game, the strategic move may follow any chain of "
                               "your own territories, instead of going next door.")},
    {OC_BLOCK_HEADING, .text = N_("A gentler start")},
    {OC_BLOCK_FANS, .text = N_("Nobody may attack in the first round, so everyone gets a turn "
                               "before the fighting starts.")},
    {OC_BLOCK_FANS, .text = N_("In the classic game, your territories give at least 3 armies a "
                               "turn. Continents come on top of that.")},
    {OC_BLOCK_HEADING, .text = N_("Choosing the territories")},
    {OC_BLOCK_FANS, .text = N_("Instead of being dealt them, the players take turns to pick a free "
                               "territory and put 1 army on it. Then they deploy as usual.")},
    {OC_BLOCK_OURS,
     .text =
         N_("With ports, nobody may pick every port, nor leave the next player no other choice.")},
    {OC_BLOCK_HEADING, .text = N_("A tie on points")},
    {OC_BLOCK_TEXT,
     .text = N_("In a match for most points, a tie can go to the player with the most armies, as "
                "in the box’s Time Attack. Only if those are equal too is another round played.")},
    {OC_BLOCK_END},
};

static const struct {
    const char *title;
    const OcBlock *blocks;
} chapters[OC_N_CHAPTERS] = {
    [OC_CHAPTER_DUEL] = {NC_("chapter", "The duel"), duel},
    [OC_CHAPTER_COMBAT] = {NC_("chapter", "Combat"), combat},
    [OC_CHAPTER_LAYING] = {NC_("chapter", "Laying the board"), laying},
    [OC_CHAPTER_CLASSIC] = {NC_("chapter", "The classic game"), classic},
    [OC_CHAPTER_TOURNAMENT] = {NC_("chapter", "Tournament rules"), tournament},
    [OC_CHAPTER_PORTS] = {NC_("chapter", "Ports"), ports},
    [OC_CHAPTER_EVENTS] = {NC_("chapter", "Events"), events},
    [OC_CHAPTER_HOUSE_RULES] = {NC_("chapter", "House rules"), house_rules},
};

const char *oc_chapter_title(OcChapter chapter)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "chapter", chapters[chapter].title);
}

const OcBlock *oc_chapter_blocks(OcChapter chapter)
{
    return chapters[chapter].blocks;
}
