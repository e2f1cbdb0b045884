// Cases for the commands whose state the runtime keeps.
#pragma once

#include "firefall/case.hpp"

namespace lode::test {

inline constexpr auto kLogic = std::to_array<Case>({
    {"ConditionalBranch if_chain=2 then_chain=3 else_chain=4|2: Yes|3: SetRegister register_val=3|4: No",
     "register=3,success=true"},
    {"ConditionalBranch if_chain=2 then_chain=3 else_chain=4|2: No|3: Yes|4: SetRegister register_val=4; No",
     "register=4,success=false"},
    {"ConditionalBranch if_chain=2|2: No", "success=true"},
    {"LogicAndChain and_chain=2|2: SetRegister register_val=1 regop=1; No; SetRegister register_val=1 regop=1",
     "register=1,success=false"},
    {"LogicAndChain and_chain=2 always_success|2: No", "success=true"},
    {"LogicOrChain or_chain=2|2: No; SetRegister register_val=1 regop=1; SetRegister register_val=1 regop=1",
     "register=1,success=true"},
    {"LogicOrChain or_chain=2|2: No; No", "success=false"},
    {"LogicOrChain or_chain=0", "success=false"},
    {"LogicOrChain or_chain=2 always_success|2: No", "success=true"},
    {"LogicOr a_chain=2 b_chain=3|2: SetRegister register_val=1 regop=1|3: SetRegister register_val=1 regop=1; "
     "No",
     "register=2,success=true"},
    {"LogicOr a_chain=2 b_chain=2|2: No", "success=false"},
    {"LogicNegate negate_chain=2|2: No", "success=true"},
    {"LogicNegate negate_chain=2|2: Yes", "success=false"},
    {"WhileLoop condition_chain=2 body_chain=3|2: RegisterComparison compare_val=4 less_than|"
     "3: SetRegister register_val=1 regop=1; No",
     "register=4,success=true"},
    {"WhileLoop condition_chain=2 body_chain=3 do_while|2: No|3: SetRegister register_val=1 regop=1", "register=1"},
    {"WhileLoop", "success=true"},
    {"SetRegister register_val=5; Call ability_id=2|ability 2: chain=2|2: RegisterComparison equal_to; "
     "SetRegister register_val=9",
     "register=5,success=true"},
    {"Call ability_id=2|ability 2: chain=2|2: No", "success=false"},
    {"LogicOr a_chain=2 b_chain=3; No|2: Return; No|3: SetRegister register_val=1 regop=1", "register=0,success=true"},
    {"Call ability_id=2; SetRegister register_val=1 regop=1|ability 2: chain=2|2: Return", "register=1"},
    {"UpdateWait duration=500; UpdateYield; SetRegister register_val=1 regop=1", "register=1"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 update_frequency=100|2: Yes|"
     "3: UpdateWaitAndFireOnce chain=4 duration=250|4: ConsumeEnergy amount=10",
     "at=0.29,energy=100"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 update_frequency=100|2: Yes|"
     "3: UpdateWaitAndFireOnce chain=4 duration=250|4: ConsumeEnergy amount=10",
     "at=2,energy=90"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 update_frequency=100|2: Yes|"
     "3: UpdateWaitAndFireOnce chain=4 duration=0|4: ConsumeEnergy amount=10",
     "at=1,energy=100"},
});

inline constexpr auto kRegisters = std::to_array<Case>({
    {"SetRegister register_val=2; SetRegister register_val=6 regop=0", "register=6"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=1", "register=8"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=2", "register=12"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=3", "register=36"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=4", "register=4"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=5", "register=3"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=6", "register=8"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=7", "register=12"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=8", "register=2"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=9", "register=6"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=10", "register=6"},
    {"SetRegister regop=5; SetRegister register_val=6 regop=1", "register=6"},
    {"RegisterRandom min_value=10 max_value=20", "register=15.488135"},
    {"SetRegister register_val=3; RegisterComparison compare_val=2 greater_than less_than", "success=true"},
    {"SetRegister register_val=3; RegisterComparison compare_val=2 equal_to equal_tol=1", "success=true"},
    {"SetRegister register_val=3; RegisterComparison compare_val=2 equal_to less_than equal_tol=0.5", "success=false"},
    {"SetRegister register_val=3; PushRegister; PeekRegister regop=2; PopRegister regop=1; PopRegister",
     "register=12,success=false"},
    {"LoadRegisterFromItemStat stat=9", "register=4", "entities.user={attributes={9=4}}"},
    {"LoadRegisterFromItemStat stat=9 from_target", "register=5", "targets=['a']\nentities.a={attributes={9=5}}"},
    {"SetRegister register_val=2; LoadRegisterFromItemStat stat=9 from_target", "register=2,success=true"},
    {"LoadRegisterFromLevel", "register=12", "entities.user={level=12}"},
    {"LoadRegisterFromLevel", "success=false", "entities.user={kind='vehicle'}"},
    {"LoadRegisterFromResource resource_id=10", "register=30", "entities.user={resources={10=30}}"},
    {"LoadRegisterFromStat stat=7", "register=8", "entities.user={stats={7=8}}"},
    {"LoadRegisterFromBonus bonus_track=5 bonus_track_count=2 register_val_2=7", "register=7"},
    {"LoadRegisterFromBonus bonus_track=50 register_val_10=9", "register=9"},
    {"RegisterLoadScale", "register=2", "entities.user={kind='deployable',scale=2}"},
    {"RegisterLoadScale", "success=false"},
    {"NamedVariableAssign name_id=1 value=3 regop=2; NamedVariableAssign name_id=1 value=4 regop=2; "
     "LoadRegisterFromNamedVar name_id=1",
     "register=12"},
    {"NamedVariableAssign name_id=1 value=3; LoadRegisterFromNamedVar name_id=2 undecl_value=8", "register=8"},
    {"NamedVariableAssign name_id=1 value=1 regop=1; LoadRegisterFromNamedVar name_id=1", "register=2",
     "events=[{activate=1},{activate=1,at=1}]"},
});

inline constexpr auto kEffects = std::to_array<Case>({
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2 duration_chain=3|3: No|effect 8:|"
     "2: ImpactApplyEffect effect_id=8 apply_to_self remove_on_rollback",
     "at=1,effects={8=1}", "entities.user={effects=[8]}"},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|effect 8: apply_chain=3|"
     "2: ImpactApplyEffect effect_id=8 apply_to_self override_initiator|3: TargetInitiator; InflictDamage "
     "damagepoints=1",
     "entity='a',health=999", kThreeWithTarget},
    {"ImpactApplyEffect effect_id=7 inherit_init_pos|effect 7: apply_chain=2|"
     "2: TargetPBAE radius=0.5 use_init_pos; InflictDamage damagepoints=1",
     "health=999", kThreeWithTarget},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|"
     "2: LoadRegisterFromLevel from_initiator; ConsumeEnergy amount_regop=1",
     "entity='a',energy=88", "targets=['a']\nentities={a={},user={level=12}}"},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|"
     "2: TargetInitiator; TargetHostiles include_initiator; InflictDamage damagepoints=1",
     "health=999", kThreeWithTarget},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|2: TargetInitiator; TargetHostiles; InflictDamage "
     "damagepoints=1",
     "health=1000", kThreeWithTarget},

    {"ImpactApplyEffect effect_id=7 apply_to_self; ImpactApplyEffect effect_id=7 apply_to_self; "
     "ImpactApplyEffect effect_id=7 apply_to_self|effect 7: max_stack_count=2 apply_chain=2|"
     "2: ConsumeEnergy amount=10; No",
     "effects={7=2},energy=80,success=true"},
    {"ImpactApplyEffect effect_id=7 apply_to_self; ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: max_stack_count=0",
     "effects={7=1}"},
    {"ImpactApplyEffect effect_id=7|effect 7:", "entity='a',effects={7=1}", "targets=['a']\nentities.a={}"},
    {"ImpactApplyEffect effect_id=7|effect 7:", "effects={},success=true"},
    {"SetRegister register_val=30; ImpactApplyEffect effect_id=7 apply_to_self pass_register|"
     "effect 7: apply_chain=2|2: ConsumeEnergy amount_regop=1",
     "energy=70"},
    {"SetRegister register_val=30; ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2|"
     "2: ConsumeEnergy amount_regop=1",
     "energy=100"},
    {"TargetSelf; ImpactApplyEffect effect_id=7 apply_to_self pass_targets|effect 7: apply_chain=2|"
     "2: InflictDamage damagepoints=1",
     "health=999"},
    {"TargetSelf; ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2|"
     "2: InflictDamage damagepoints=1",
     "health=1000"},
    {"TargetSelf; TargetSwap; ImpactApplyEffect effect_id=7 apply_to_self pass_targets use_former|"
     "effect 7: apply_chain=2|2: InflictDamage damagepoints=1",
     "health=999"},
    {"ImpactApplyEffect effect_id=7 apply_to_self override_initiator_with_target|effect 7: apply_chain=2|"
     "2: TargetInitiator; InflictDamage damagepoints=1",
     "entity='a',health=999", "targets=['a']\nentities.a={}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2|2: TargetPBAE radius=1; "
     "ImpactApplyEffect effect_id=8|effect 8:",
     "entity='a',effects={8=1}", "entities.a={}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 remove_chain=4 update_frequency=250|"
     "2: TimeDuration duration_ms=900|3: ConsumeEnergy amount=1|4: ConsumeEnergy amount=50",
     "at=0.999,effects={7=1},energy=97"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 remove_chain=4 update_frequency=250|"
     "2: TimeDuration duration_ms=900|3: ConsumeEnergy amount=1|4: ConsumeEnergy amount=50",
     "at=1,effects={},energy=47"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: duration_chain=2 remove_chain=3|"
     "2: TimeDuration duration_ms=100|3: ImpactApplyEffect effect_id=8 apply_to_self|effect 8: duration_chain=2",
     "at=0.239,effects={8=1}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: duration_chain=2 remove_chain=3|"
     "2: TimeDuration duration_ms=100|3: ImpactApplyEffect effect_id=8 apply_to_self|effect 8: duration_chain=2",
     "at=0.24,effects={}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: update_chain=2|2: ConsumeEnergy amount=1",
     "at=1,energy=100,effects={7=1}"},
    {"TimeDuration duration_ms=1 negate", "success=false"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2 duration_chain=3|"
     "2: StatModifier stat=1 op=2 value=50; StatModifier stat=1 op=1 value=4; CombatFlags restrict_sprint; "
     "ApplyFreeze; OrientationLock; ModifyPermission glider=true; "
     "ImpactApplyEffect effect_id=8 apply_to_self remove_on_rollback|3: No|effect 8:",
     "stats={1=7},effects={7=1,8=1},flags={restrict_sprint=true,restrict_melee=false,frozen=true,orientation_locked="
     "true,glider=true}",
     "entities.user={stats={1=10}}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2 duration_chain=3|"
     "2: StatModifier stat=1 op=2 value=50; StatModifier stat=1 op=1 value=4; CombatFlags restrict_sprint; "
     "ApplyFreeze; OrientationLock; ModifyPermission glider=true; "
     "ImpactApplyEffect effect_id=8 apply_to_self remove_on_rollback|3: No|effect 8:",
     "at=1,stats={1=10},effects={},flags={restrict_sprint=false,frozen=false,glider=false}",
     "entities.user={stats={1=10}}"},
    {"StatModifier stat=1 op=1 value=4", "stats={1=0}"},
    {"TargetSelf; ImpactToggleEffect effect_id=7 pre_apply_chain=2|2: SetRegister register_val=1 regop=1|"
     "effect 7:",
     "effects={7=1},register=1"},
    {"TargetSelf; ImpactToggleEffect effect_id=7 pre_apply_chain=2|2: SetRegister register_val=1 regop=1|"
     "effect 7:",
     "effects={},register=0", "entities.user={effects=[7]}"},
    {"SetRegister register_val=30; StagedActivation self_effect_id=7|effect 7: apply_chain=2|"
     "2: ConsumeEnergy amount_regop=1",
     "effects={7=1},energy=70"},
    {"ImpactRemoveEffect effect_id=7 remove_from_self|effect 7: max_stack_count=2", "effects={}",
     "entities.user={effects=[7,7]}"},
    {"ImpactRemoveEffect|effect 7:", "effects={7=1},success=true", "entities.user={effects=[7]}"},
    {"AirborneDuration", "success=true", "entities.user={states=['airborne']}"},
    {"AirborneDuration", "success=false"},
    {"ShootingDuration", "success=true", "entities.user={states=['shooting']}"},
    {"ShootingDuration", "success=false"},
    {"ForcedMovementDuration", "success=true", "entities.user={states=['forced_movement']}"},
    {"ForcedMovementDuration negate", "success=false", "entities.user={states=['forced_movement']}"},
    {"HasTargetsDuration min_count=1", "success=true", "targets=['user']"},
    {"HasTargetsDuration min_count=1", "success=false"},
    {"BattleFrameDuration classtype=3", "success=true", "entities.user={battleframe=3}"},
    {"BattleFrameDuration classtype=3", "success=false"},
});

inline constexpr auto kActivation = std::to_array<Case>({
    {"ConsumeEnergy amount=30 on_targets", "entity='a',energy=70", kThreeWithTarget},
    {"SetRegister register_val=1; InflictCooldown local_cooldown=9 local_cooldown_precool_count=1 precool_regop=1; "
     "TimeCooldown check_local",
     "success=true"},
    {"InflictCooldown category=4 category_cooldown=9 category_cooldown_precool_count=2; "
     "TimeCooldown check_category category=4",
     "success=true"},

    {"ActiveInitiation; TimeCooldown check_local; InstantActivation local_cooldown=1000", "success=false",
     "events=[{activate=1,at=0},{activate=1,at=0.999}]"},
    {"ActiveInitiation; TimeCooldown check_local; InstantActivation local_cooldown=1000", "success=true",
     "events=[{activate=1,at=0},{activate=1,at=1}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=true", "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=false", "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10},{activate=1,at=10}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=true", "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10},{activate=1,at=11}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=false",
     "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10},{activate=1,at=11},{activate=1,at=11}]"},
    {"SetRegister register_val=3; ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 duration_regop=2",
     "success=false", "events=[{activate=1,at=0},{activate=1,at=2.9}]"},
    {"SetRegister register_val=3; TimeCooldown check_global; "
     "InflictCooldown global_cooldown=1000 duration_regop=2",
     "success=true", "events=[{activate=1,at=0},{activate=1,at=1}]"},
    {"InflictCooldown global_cooldown=1000; TimeCooldown check_local; SetRegister register_val=1 regop=1; "
     "TimeCooldown check_global",
     "register=1,success=false"},
    {"InflictCooldown category=4 category_cooldown=9; TimeCooldown check_category category=5; "
     "SetRegister register_val=1 regop=1; TimeCooldown check_category category=4",
     "register=1,success=false"},
    {"InflictCooldown local_cooldown=9; Call ability_id=2|ability 2: chain=2|2: TimeCooldown check_local",
     "success=true"},
    {"ImpactApplyEffect effect_id=7 apply_to_self; TimeCooldown check_local|effect 7: apply_chain=2|"
     "2: InflictCooldown local_cooldown=9",
     "success=false"},
    {"ConsumeSuperCharge percent=25", "super_charge=60", "entities.user={super_charge=80}"},
});

}  // namespace lode::test
