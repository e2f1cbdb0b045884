#include "wow/edit/references.hpp"

#include <algorithm>
#include <array>

namespace lode::wow {
namespace {

/// Values of one column that name no row.
struct Strays {
  std::string_view table, column;
  std::int64_t lowest, highest;
};

// Counted in public folders of 1.12, 3.3.5a and 4.0.6. Some are rows that were removed, and some are no keys at all.
constexpr auto kStockStrays = std::to_array<Strays>({
    {"Achievement", "IconID", 4, 4},
    {"Achievement", "IconID", 1243604, 1243604},
    {"Achievement_Criteria", "Achievement_ID", 3376, 5739},
    {"AreaAssignment", "MapID", 626, 626},
    {"AreaTable", "ContinentID", 17, 150},
    {"AreaTable", "IntroSound", 65, 71},
    {"AreaTrigger", "ContinentID", 24, 28},
    {"AreaTrigger", "PhaseGroupID", 367, 582},
    {"CreatureDisplayInfo", "ExtendedDisplayInfoID", 14042, 19387},
    {"CreatureDisplayInfo", "ParticleColorID", 354, 354},
    {"CreatureDisplayInfo", "SoundID", 3206, 3206},
    {"CreatureModelData", "SoundID", 908, 2483},
    {"CreatureSoundData", "LoopSoundID", 12966, 12966},
    {"CreatureSoundData", "SoundAlertID", 12794, 12794},
    {"CreatureSoundData", "SoundDeathID", 14957, 14957},
    {"CreatureSoundData", "SoundExertionCriticalID", 313, 756},
    {"CreatureSoundData", "SoundFidget", 763, 5529},
    {"CreatureSoundData", "SoundInjuryCriticalID", 387, 1303},
    {"CreatureSoundData", "SoundInjuryID", 1025, 2521},
    {"CreatureSoundData", "SoundStandID", 192, 461},
    {"CreatureSoundData", "SoundStunID", 191, 690},
    {"CurrencyTypes", "CategoryID", 24, 24},
    {"CurrencyTypes", "CategoryID", 2089878896, 2089878896},
    {"DanceMoves", "LockID", 1, 3},
    {"DungeonMapChunk", "WMOGroupID", 6421, 30561},
    {"FactionTemplate", "FactionGroup", 5, 15},
    {"FootstepTerrainLookup", "CreatureFootstepID", 7, 186},
    {"GemProperties", "Enchant_ID", 3372, 3373},
    {"ItemCurrencyCost", "ItemID", 27810, 65405},
    {"Map", "ParentMapID", 268, 4002},
    {"MapDifficulty", "MapID", 29, 29},
    {"MovieFileData", "FileDataID", 220062, 268110},
    {"MovieVariation", "MovieID", 11, 19},
    {"NPCSounds", "SoundID", 11740, 11740},
    {"ObjectEffect", "EffectRecID", 18127, 18379},
    {"QuestPOIPoint", "QuestPOIBlobID", 23227, 60491},
    {"SkillRaceClassInfo", "SkillID", 96, 816},
    {"SoundEmitters", "SoundEntryAdvancedID", 13929, 17438},
    {"SoundEntriesAdvanced", "SoundEntryID", 16233, 23719},
    {"SpellCastingRequirements", "RequiredAreasID", 80, 80},
    {"SpellReagents", "Reagent", -2, -2},
    {"SpellVisual", "ImpactKit", 210, 210},
    {"SpellVisual", "InstantAreaKit", 16000, 16000},
    {"SpellVisual", "PrecastKit", 2687017, 1819239028},
    {"SpellVisualKit", "AnimKitID", 771, 771},
    {"SpellVisualKit", "SoundID", 17, 7434},
    {"SummonProperties", "Faction", 10608, 10608},
    {"Talent", "PrereqTalent", 1409, 1994},
    {"TaxiNodes", "ContinentID", 3, 12},
    {"TaxiNodes", "ContinentID", 131074, 654135852},
    {"TaxiPath", "FromTaxiNode", 353, 353},
    {"TaxiPathNode", "PathID", 248, 403},
    {"UISoundLookups", "SoundID", 820, 3356},
    {"VehicleSeat", "EnterUISoundID", 4, 4},
    {"VehicleSeat", "EnterUISoundID", 262144, 1347174958},
    {"VocalUISounds", "NormalSoundID", 1610, 2983},
    {"VocalUISounds", "PissedSoundID", 626, 663},
    {"WMOAreaTable", "IntroSound", 65, 77},
    {"WMOAreaTable", "SoundProviderPref", 13, 13},
    {"WMOAreaTable", "ZoneMusic", 198, 369},
    {"WorldMapContinent", "WorldMapID", 1, 1},
    {"WorldStateZoneSounds", "SoundAmbienceID", 103, 103},
    {"ZoneMusic", "Sounds", 7340, 14917},
});

/// Those folders lacked these, the largest.
constexpr auto kUnseenTables =
    std::to_array<std::string_view>({"Spell", "SpellEffect", "ItemDisplayInfo", "Item-sparse"});

}  // namespace

std::optional<KeyTarget> target_of(const Slot& slot, const std::function<bool(const std::string&)>& has_table) {
  const std::string& text = slot.field.refers_to;
  const std::size_t colons = text.find("::");
  if (colons == std::string::npos || slot.field.type != FieldType::integer) return std::nullopt;
  KeyTarget target{text.substr(0, colons), text.substr(colons + 2)};
  if (target.table == "SoundKit" && !has_table(target.table)) target.table = "SoundEntries";
  return target;
}

std::optional<std::int64_t> key_in(const Draft& table, std::size_t row, const Slot& slot) {
  const std::uint64_t ones = UINT64_MAX >> (64 - slot.field.bits), bits = bits_in(table.value(row, slot));
  // A narrow column that is marked as signed still holds ids up to its width.
  const std::uint64_t key = slot.field.bits < 32 ? bits & ones : bits;
  return key == 0 || (key & ones) == ones ? std::nullopt : std::optional(static_cast<std::int64_t>(key));
}

bool is_stock_stray(std::string_view table, std::string_view column, std::int64_t value) {
  return std::ranges::any_of(kStockStrays, [&](const Strays& each) {
    return each.table == table && each.column == column && value >= each.lowest && value <= each.highest;
  });
}

bool is_stock_known(std::string_view table) { return std::ranges::count(kUnseenTables, table) == 0; }

}  // namespace lode::wow
