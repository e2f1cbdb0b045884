// Both spells are based on Channel. Their triggers read the damage from the field for the duration on heroes.
// Damage is counted as it is dealt, before the map rolls for a critical strike.

globals
  unit saint
  unit victim
  integer hitsTaken = 0
  real damageTaken = 0
endglobals

function CountHit takes nothing returns nothing
  if GetEventDamageSource() == saint and BlzGetEventAttackType() == ATTACK_TYPE_NORMAL then
    set hitsTaken = hitsTaken + 1
    set damageTaken = damageTaken + GetEventDamage()
  endif
endfunction

function VictimIsStunned takes nothing returns boolean
  return GetUnitAbilityLevel(victim, 'BPSE') > 0
endfunction

// Leaves only the hero and one enemy, who stands to the east.
function SetUpFight takes integer skill, real distance returns nothing
  local group all = CreateGroup()
  local trigger hits = CreateTrigger()
  local unit next
  call TriggerSleepAction(1)
  call GroupEnumUnitsInRect(all, GetWorldBounds(), null)
  loop
    set next = FirstOfGroup(all)
    exitwhen next == null
    call GroupRemoveUnit(all, next)
    if GetUnitTypeId(next) == 'H000' then
      set saint = next
    else
      call RemoveUnit(next)
    endif
  endloop
  call SelectHeroSkill(saint, skill)
  call SelectHeroSkill(saint, skill)
  set victim = CreateUnit(Player(1), 'hpea', GetUnitX(saint) + distance, GetUnitY(saint), 180)
  call BlzSetUnitMaxHP(victim, 5000)
  call SetWidgetLife(victim, 5000)
  call SetUnitMoveSpeed(victim, 0)
  call TriggerRegisterUnitEvent(hits, victim, EVENT_UNIT_DAMAGING)
  call TriggerAddAction(hits, function CountHit)
endfunction

// At rank 2: one strike at once and five more, half a second apart, of 250 each.
function test_flurry_strikes_a_lone_enemy_six_times takes nothing returns nothing
  call SetUpFight('A000', 300)
  call PlayerCastTarget(0, saint, 'A000', victim)
  call TriggerSleepAction(2)
  call Assert(IsUnitPaused(saint), "the hero is paused between strikes")
  call TriggerSleepAction(3)
  call AssertInteger(hitsTaken, 6, "strikes")
  call AssertReal(damageTaken, 6 * 250, "damage")
  call Assert(not IsUnitPaused(saint), "the hero is free afterwards")
endfunction

// The cone's first blast is 120 ahead and the next two are 240 away, 25 degrees to each side. Each reaches 125, so only
// the first hits a unit 80 ahead. At rank 2 it deals 225, and a dummy casts a bolt that stuns for 2 seconds.
function test_the_cone_hurts_and_a_dummy_stuns takes nothing returns nothing
  call SetUpFight('A002', 80)
  call PlayerCastPoint(0, saint, 'A002', GetUnitX(saint) + 400, GetUnitY(saint))
  call WaitUntil(function VictimIsStunned, 2, "the stun")
  call TriggerSleepAction(1.7)
  call Assert(VictimIsStunned(), "stunned after 1.7 seconds")
  call TriggerSleepAction(0.5)
  call Assert(not VictimIsStunned(), "free after 2.2 seconds")
  call AssertInteger(hitsTaken, 1, "blasts that hit")
  call AssertReal(damageTaken, 225, "damage")
endfunction
