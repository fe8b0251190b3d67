/* The translated sentence for each reason to refuse an action. */
#include "engine/base/i18n.h"
#include "engine/rules/action.h"

const char *oc_refusal_message(OcRefusal refusal)
{
    static const char *const messages[] = {
        [OC_REFUSED_GAME_OVER] = N_("The match is over."),
        [OC_REFUSED_WRONG_PHASE] = N_("That cannot be done at this point of the turn."),
        [OC_REFUSED_MUST_PLACE] = N_("Place all your armies first."),
        [OC_REFUSED_MUST_OCCUPY] = N_("Move into the conquered territory first."),
        [OC_REFUSED_UNKNOWN_TERRITORY] = N_("There is no such territory."),
        [OC_REFUSED_NOT_YOURS] = N_("That territory is not yours."),
        [OC_REFUSED_ZERO] = N_("It takes at least one army."),
        [OC_REFUSED_RESERVE] = N_("You do not have that many armies to place."),
        [OC_REFUSED_NOT_A_SHIP] = N_("Only a ship can sail."),
        [OC_REFUSED_OUT_OF_REACH] = N_("A ship sails only to the next free berth along the shore."),
        [OC_REFUSED_OWN_TARGET] = N_("You cannot attack your own territory."),
        [OC_REFUSED_NOT_ADJACENT] = N_("Those two territories do not border each other."),
        [OC_REFUSED_LONE_ARMY] = N_("It takes at least two armies to attack."),
        [OC_REFUSED_TOO_MANY_DICE] =
            N_("Roll one to three dice, and fewer than the armies in the attacking territory."),
        [OC_REFUSED_EVENT_DICE] = N_("An event allows fewer dice in this attack."),
        [OC_REFUSED_PROTECTED] = N_("Nobody can be eliminated in the first four rounds."),
        [OC_REFUSED_TOO_FEW] = N_("Move in at least as many armies as the dice you last rolled."),
        [OC_REFUSED_MUST_LEAVE_ONE] = N_("At least one army must stay behind."),
        [OC_REFUSED_SAME_TERRITORY] = N_("Choose two different territories."),
        [OC_REFUSED_NO_CHAIN] = N_("No chain of your own hexes and ships joins those two."),
        [OC_REFUSED_ONE_ARMY_ONLY] = N_("The duel’s strategic move takes a single army."),
        [OC_REFUSED_NOT_YOUR_CARDS] = N_("You do not hold those three cards."),
        [OC_REFUSED_NOT_A_SET] =
            N_("A set is three cards alike, one of each kind, or a joker with two alike."),
        [OC_REFUSED_NO_PORT] = N_("There is no port there."),
        [OC_REFUSED_UPGRADED] = N_("That port is already upgraded."),
        [OC_REFUSED_UPGRADE_COST] = N_("Upgrading a port costs two armies, and one must remain."),
        [OC_REFUSED_NOT_PLAYING] = N_("That player is not in the match."),
        [OC_REFUSED_PEACE] = N_("Nobody may attack in the first round."),
        [OC_REFUSED_MATCH_DICE] = N_("You may not attack with fewer dice than the defender rolls."),
        [OC_REFUSED_GARRISON] = N_("Two armies must stay in a territory that borders an enemy."),
        [OC_REFUSED_NO_LAND_CHAIN] = N_("No chain of your own territories joins those two."),
        [OC_REFUSED_MUST_CLAIM] = N_("Choose a free territory first."),
        [OC_REFUSED_CLAIMED] = N_("That territory has already been chosen."),
        [OC_REFUSED_EVERY_PORT] = N_("That would let one player start with every port."),
        [OC_REFUSED_NO_CLOCK] = N_("This match is not played against the clock."),
        [OC_REFUSED_TIME_IS_UP] = N_("Time has already run out."),
        [OC_REFUSED_NO_DRAW] = N_("This match can still be won, so it is not a draw."),
        [OC_REFUSED_ONE_WAY] = N_("That border can be crossed only in the other direction."),
        [OC_REFUSED_MUST_LAY] = N_("Lay a tile: you may pass only when none fits."),
        [OC_REFUSED_OPPONENTS_TILE] = N_("Lay one of your own tiles or a grey one."),
        [OC_REFUSED_NO_SUCH_TILE] = N_("There is no tile of that shape and colour in the tray."),
        [OC_REFUSED_CELL_TAKEN] = N_("That place is already taken."),
        [OC_REFUSED_NOT_TOUCHING] = N_("A tile must touch the board."),
        [OC_REFUSED_TWO_NEIGHBOURS] = N_("Every hex must border at least two others."),
        [OC_REFUSED_NO_ROOM_FOR_SHIPS] =
            N_("That would leave no room for the ships: each colour needs two berths."),
        [OC_REFUSED_MUST_PLACE_SHIP] = N_("Place a ship first."),
        [OC_REFUSED_NOT_A_BERTH] =
            N_("A ship stands on a cell of the open sea that touches at least two hexes."),
        [OC_REFUSED_NOT_BY_HOME] = N_("Your ships start next to a hex of your colour."),
        [OC_REFUSED_BERTH_NEEDED] = N_("The other player still needs that berth."),
        [OC_REFUSED_NO_TOKEN] = N_("There is no token there."),
        [OC_REFUSED_TOKEN_PLACE] = N_("A token goes on a grey hex that has none."),
    };

    return refusal == OC_ALLOWED ? "" : _(messages[refusal]);
}
