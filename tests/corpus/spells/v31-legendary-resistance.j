// Each of the ten players votes for the easy mode by casting A04Q with a wisp. The mode needs every vote.
function test_the_last_vote_starts_the_easy_mode takes nothing returns nothing
  local integer voter = 1
  call TriggerSleepAction(5)
  loop
    exitwhen voter > 10
    call Assert(not udg_easymodetf, "the mode waits for every vote")
    call PlayerCast(voter, udg_wisp[voter + 1], 'A04Q')
    call TriggerSleepAction(1)
    call AssertInteger(udg_easymode, voter, "votes")
    set voter = voter + 1
  endloop
  call Assert(udg_easymodetf, "the easy mode is on")
  call Assert(not udg_normalmodetf, "the normal mode is off")
endfunction
