// Saved 1 times
globals
    rect gg_rct_Gate = null
endglobals

//====
function CreateAllUnits takes nothing returns nothing
    local unit u
    set u = CreateUnit( Player(0), 'hpik', 0, 0, 0 )
    set u = CreateUnit( Player(0), 'hsli', 300, 0, 0 )
endfunction

//====
function CreateRegions takes nothing returns nothing
    set gg_rct_Gate = Rect( 0, 0 )
endfunction

//====
function InitTrig_Init takes nothing returns nothing
endfunction

//====
function InitTrig_Waves takes nothing returns nothing
// one
// two
// three
// four
endfunction

//====
function InitCustomTriggers takes nothing returns nothing
    call InitTrig_Init(  )
    call InitTrig_Waves(  )
endfunction

//====
function InitCustomPlayerSlots takes nothing returns nothing
endfunction
