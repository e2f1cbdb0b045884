globals
  unit victim
  real damageTaken = 0
endglobals

// The opening dialog closes by itself after 20 seconds.
function WaitForStart takes nothing returns nothing
  call TriggerSleepAction(30)
endfunction

function CountDummyDamage takes nothing returns nothing
  if GetUnitTypeId(GetEventDamageSource()) == 'n00A' then
    set damageTaken = damageTaken + GetEventDamage()
  endif
endfunction

function VictimIsStunned takes nothing returns boolean
  return GetUnitAbilityLevel(victim, 'BPSE') > 0
endfunction

// A04T is based on Channel, and takes 3 seconds to cast. For each enemy near the spot 150 ahead, its trigger makes a dummy
// that deals 75 and casts a bolt. The bolt deals 1 and stuns for 2 seconds. A nearer aim keeps the wave from going on.
function test_the_smash_hurts_and_a_dummy_stuns takes nothing returns nothing
  local trigger hits = CreateTrigger()
  local unit caster
  call WaitForStart()
  set caster = CreateUnit(Player(0), 'hmpr', 170, 0, 0)
  call UnitAddAbility(caster, 'A04T')
  call SetPlayerTechResearched(Player(0), 'R01P', 10)
  call SetUnitState(caster, UNIT_STATE_MANA, 100)
  call PlayerCastPoint(0, caster, 'A04T', GetUnitX(caster) + 140, GetUnitY(caster))
  call TriggerSleepAction(2.9)
  set victim = CreateUnit(Player(9), 'hpea', GetUnitX(caster) + 150, GetUnitY(caster), 180)
  call TriggerRegisterUnitEvent(hits, victim, EVENT_UNIT_DAMAGED)
  call TriggerAddAction(hits, function CountDummyDamage)
  call WaitUntil(function VictimIsStunned, 2, "the stun")
  call AssertReal(damageTaken, 75 + 1, "damage")
  call TriggerSleepAction(1.7)
  call Assert(VictimIsStunned(), "stunned after 1.7 seconds")
  call TriggerSleepAction(0.5)
  call Assert(not VictimIsStunned(), "free after 2.2 seconds")
endfunction

// The trigger of A03J answers the start of the cast: it kills the caster and gives its owner one h027.
function test_the_transformation_trades_the_caster_for_a_mech takes nothing returns nothing
  local unit caster
  call WaitForStart()
  set caster = CreateUnit(Player(0), 'hmpr', 170, 0, 0)
  call UnitAddAbility(caster, 'A03J')
  call SetPlayerTechResearched(Player(0), 'R01J', 1)
  call PlayerCast(0, caster, 'A03J')
  call TriggerSleepAction(1)
  call Assert(IsUnitType(caster, UNIT_TYPE_DEAD), "the caster is dead")
  call AssertInteger(CountLivingPlayerUnitsOfTypeId('h027', Player(0)), 1, "mechs")
endfunction
