// Writes down what happens in a trial. Each moment gets the columns that were read since the one before it.
#pragma once

#include "wc3/balance/trial.hpp"
#include "wc3/sim/spell.hpp"

namespace lode::wc3 {

class TrialLog {
 public:
  /// It observes the world from now on, so it must last for as long as that runs.
  TrialLog(World& world, const Unit& caster, Rawcode ability, std::span<const UnitId> targets);
  TrialLog(const TrialLog&) = delete;
  TrialLog& operator=(const TrialLog&) = delete;

  Timeline timeline() && { return std::move(timeline_); }

 private:
  template <class Event>
  void on(void (TrialLog::*observe)(const Event&));
  template <class Event>
  void note_each(std::string_view event);

  void note(UnitId unit, std::string_view event, std::string detail = {}, std::optional<double> amount = {},
            std::optional<double> seconds = {});
  void note_figure(const Object* object, std::string_view column, std::int32_t level = 1);
  void note_column(const Rank& rank, AbilityColumn column);
  void note_step(const SpellEvent& step);
  void note_hit(const Damaged& hit);
  void note_heal(const Healed& heal);
  void note_buff(const BuffChanged& change);
  void note_move(const Displaced& move);
  void note_new_type(const ChangedType& change);
  std::string label_of(UnitId unit);

  World& world_;
  UnitId caster_;
  Rawcode ability_;
  Timeline timeline_;
  std::vector<Figure> pending_;
  std::map<std::uint64_t, std::string> labels_;
  std::map<std::string, std::int32_t> namesakes_;
  bool is_paying_ = false;
};

}  // namespace lode::wc3
