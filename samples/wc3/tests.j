// Run these with: lode wc3 test map tests.j
function test_the_harbour_master_lends_gold takes nothing returns nothing
  call SendChat(0, "-gold")
  call AssertInteger(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 100, "the loan")
  call Assert(WasShown("lends you"), "the player is told")
endfunction

function test_the_first_wave_is_beaten_before_the_second takes nothing returns nothing
  call TriggerSleepAction(WAVE_SECONDS - 1)
  call AssertInteger(slain, 1, "lurkers slain")
  call Assert(GetWidgetLife(maren) > 0, "Maren lives")
endfunction

function test_waves_grow takes nothing returns nothing
  call SendWave()
  call AssertInteger(wave, 2, "the wave's number")
endfunction
