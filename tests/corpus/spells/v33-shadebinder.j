// Null Zone is based on Channel. Its trigger hurts enemies within 300, and gives a dummy an aura that marks friends.
// Peasants have no armour and take spell damage in full.

globals
  unit binder
  integer hitsTaken = 0
  real damageTaken = 0
endglobals

function CountHit takes nothing returns nothing
  set hitsTaken = hitsTaken + 1
  set damageTaken = damageTaken + GetEventDamage()
endfunction

// Leaves only the hero, who learns the spell and does not attack.
function SetUpHero takes nothing returns nothing
  local group all = CreateGroup()
  local unit next
  call TriggerSleepAction(1)
  call GroupEnumUnitsInRect(all, GetWorldBounds(), null)
  loop
    set next = FirstOfGroup(all)
    exitwhen next == null
    call GroupRemoveUnit(all, next)
    if GetUnitTypeId(next) == 'H000' then
      set binder = next
    else
      call RemoveUnit(next)
    endif
  endloop
  call SelectHeroSkill(binder, 'A003')
  call UnitRemoveAbility(binder, 'Aatk')
endfunction

function WatchedPeasant takes integer owner returns unit
  local unit peasant = CreateUnit(Player(owner), 'hpea', GetUnitX(binder), GetUnitY(binder) - 300, 90)
  local trigger hits = CreateTrigger()
  call BlzSetUnitMaxHP(peasant, 5000)
  call SetWidgetLife(peasant, 5000)
  call TriggerRegisterUnitEvent(hits, peasant, EVENT_UNIT_DAMAGED)
  call TriggerAddAction(hits, function CountHit)
  return peasant
endfunction

// Half of 15, every half second, for 15 seconds.
function test_the_zone_hurts_an_enemy_thirty_times takes nothing returns nothing
  local unit enemy
  call SetUpHero()
  set enemy = WatchedPeasant(1)
  call PauseUnit(enemy, true)
  call PlayerCastPoint(0, binder, 'A003', GetUnitX(enemy), GetUnitY(enemy))
  call TriggerSleepAction(18)
  call AssertInteger(hitsTaken, 30, "pulses")
  call AssertReal(damageTaken, 30 * 7.5, "damage")
endfunction

// At rank 1 a marked unit takes 15% less from spells.
function test_the_zone_shields_a_friend takes nothing returns nothing
  local unit friend
  local real before
  call SetUpHero()
  set friend = WatchedPeasant(0)
  call PlayerCastPoint(0, binder, 'A003', GetUnitX(friend), GetUnitY(friend))
  call TriggerSleepAction(2)
  call AssertInteger(hitsTaken, 0, "pulses on a friend")
  set before = GetWidgetLife(friend)
  call UnitDamageTarget(binder, friend, 100, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC, null)
  call AssertReal(before - GetWidgetLife(friend), 85, "life lost to a spell of 100")
endfunction
