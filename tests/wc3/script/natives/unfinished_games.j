// The functions that are not tests would fail as tests, as unfinished_games_test.cpp asserts.
//! row Units/AbilityData.slk Afad code=Apiv levels=1
//! row Units/DestructableData.slk Bspn HP=100 walkable=1 cliffHeight=1

function test_fails_once_the_game_ends takes nothing returns nothing
  call EndGame(false)
  call TriggerSleepAction(1)
endfunction

function test_fails_once_the_game_restarts takes nothing returns nothing
  call RestartGame(false)
  call TriggerSleepAction(1)
endfunction

function test_fails_once_the_level_changes takes nothing returns nothing
  call ChangeLevel("Next.w3x", false)
  call TriggerSleepAction(1)
endfunction

function NewGhost takes nothing returns unit
  local unit ghost = CreateUnit(Player(1), 'hpik', 0, 0, 0)
  call UnitAddAbility(ghost, 'Afad')
  return ghost
endfunction

function MeasuresABridge takes nothing returns nothing
  call CreateDestructable('Bspn', 0, 0, 0, 1, 0)
  call GetLocationZ(Location(0, 0))
endfunction

function test_invisibility_leaves_no_doubt_for_the_owner_or_in_the_fog takes nothing returns nothing
  local unit ghost = NewGhost()
  call Assert(IsUnitVisible(ghost, Player(1)), "its owner")
  call Assert(not IsUnitVisible(ghost, Player(0)), "an enemy far away")
endfunction
