"""Full Thrust's rules of combat, gathered."""

from designer.combat.rules import Combat
from designer.games.full_thrust.damage.rules import FullThrustDamage
from designer.games.full_thrust.table import FullThrustTable
from designer.games.full_thrust.turn import FullThrustTurn
from designer.games.full_thrust.weapons.rules import FullThrustWeapons

COMBAT = Combat(FullThrustWeapons(), FullThrustDamage(), FullThrustTurn(), FullThrustTable())
