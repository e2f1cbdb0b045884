#include "wc3/rules/random.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lode::wc3 {
namespace {

constexpr auto kRandomWords = std::to_array<std::uint32_t>({
    0xFF4172E8, 0x6EA1CC9B, 0x795880B3, 0xBC33DD90, 0x0C2CC613, 0x99F1DB8E, 0xF9DAFDB8, 0x20C7ECE7, 0x05856D08,
    0x3B0A1C10, 0xAC0FB5EE, 0x43DF21A5, 0x59C4CDE5, 0xDC1A27C0, 0x67F3CA83, 0xA76FA918, 0x171604BF, 0x6463BDEB,
    0x3289E142, 0x5651B2A0, 0x1DAD7DB6, 0x8ABE82DE, 0xBACBA82F, 0xA2F2CF75, 0x6BC85FE9, 0x68BB347E, 0xE3939C1E,
    0x0BC9B43E, 0x5D35D4C2, 0xD836C337, 0x77924B9A, 0x9770FE2E, 0x005BB9E0, 0x49482238, 0x710D6150, 0xD02A4FED,
    0x8139EF84, 0x8747C1AB, 0x8B03AF2B, 0x45FA8898, 0x62D11B55, 0x264CFCF8, 0x953D76D5, 0xF47A11E4, 0x31782846,
    0xEA601444, 0x9D154A01, 0xD96CA43F, 0x6A9F3A1F, 0x0E747C4E, 0x247F5212, 0x9EE2A6D7, 0xFB73965E, 0x095C9406,
    0xF78DF6D2, 0x0753197B, 0x3065543C, 0xF54DA3C5, 0x252D69E6, 0x5A86CE91, 0x4002B7F0,
});
constexpr std::array<std::uint8_t, 4> kIndexPeriods{47, 53, 59, 61};
constexpr std::array<std::uint8_t, 4> kIndexSteps{1, 3, 6, 7};
constexpr std::array<int, 4> kWordRotations{1, 2, 3, 0};

constexpr std::uint32_t kNewGameStart = 0x77617233;
constexpr std::size_t kAttackStream = 2;
constexpr std::size_t kProcStream = 3;
constexpr std::size_t kSpellStream = 4;
constexpr std::size_t kReactionStream = 9;

/// What each failure adds to the chance, for 0, 5, 10 and so on per cent.
constexpr auto kChanceSteps =
    std::to_array<float>({0,      .0038F, .0147F, .0320F, .0547F, .0819F, .1126F, .1461F, .1815F, .2184F, .2562F,
                          .2953F, .3333F, .3781F, .4203F, .4607F, .5F,    .5799F, .6666F, .7706F, 1});

/// More dice than these are not rolled one by one, so that a roll takes bounded time.
constexpr std::int32_t kMostDiceRolled = 256;

RandomStreams streams_from(RandomStream script, RandomStream scratch) {
  std::array<std::uint32_t, kReactionStream + 1> starts{};
  for (std::uint32_t& start : starts) start = scratch.next();
  return {script, RandomStream(starts[kAttackStream]), RandomStream(starts[kReactionStream]),
          RandomStream(starts[kProcStream]), RandomStream(starts[kSpellStream])};
}

}  // namespace

RandomStream::RandomStream(std::uint32_t start) : sum_(start) {
  for (std::size_t i = 0; i < indices_.size(); ++i) indices_[i] = static_cast<std::uint8_t>(start % kIndexPeriods[i]);
}

std::uint32_t RandomStream::next() {
  std::uint32_t mixed = 0;
  for (std::size_t i = 0; i < indices_.size(); ++i) {
    const int index = indices_[i] - kIndexSteps[i];
    indices_[i] = static_cast<std::uint8_t>(index < 0 ? index + kIndexPeriods[i] : index);
    mixed ^= std::rotl(kRandomWords[indices_[i]], kWordRotations[i]);
  }
  return sum_ += mixed;
}

std::int32_t RandomStream::between(std::int32_t low, std::int32_t high) {
  if (low == high) return low;
  const auto count = static_cast<std::uint32_t>(std::int64_t{std::max(low, high)} - std::min(low, high) + 1);
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(low) + below(count));
}

std::optional<std::size_t> RandomStream::weighted(std::span<const float> weights) {
  double total = 0;
  for (const float weight : weights) total += std::max(weight, 0.0F);
  if (!(total > 0)) return std::nullopt;
  const double drawn = total * fraction();
  double passed = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    passed += std::max(weights[i], 0.0F);
    if (drawn < passed) return i;
  }
  return std::nullopt;
}

float RandomStream::roll(std::int32_t dice, std::int32_t sides) {
  if (dice <= 0 || sides <= 0) return 0;
  const std::int32_t rolled = std::min(dice, kMostDiceRolled);
  double sum = 0;
  for (std::int32_t die = 0; die < rolled; ++die) sum += 1 + below(static_cast<std::uint32_t>(sides));
  if (rolled == dice) return static_cast<float>(sum);
  // The mean and the spread of the whole roll.
  const double mean = (sides + 1.0) / 2;
  return static_cast<float>(mean * dice + (sum - mean * rolled) * std::sqrt(static_cast<double>(dice) / rolled));
}

float PseudoRandom::chance(float percent) const {
  const auto step = static_cast<std::size_t>(std::lround(std::clamp(percent, 0.0F, 100.0F) / 5));
  return std::min(kChanceSteps[step] * static_cast<float>(tries_), 1.0F);
}

bool PseudoRandom::roll(RandomStream& stream, float percent) {
  const float now = chance(percent);
  const bool succeeds = now >= stream.fraction() && now > 0;
  tries_ = succeeds || now == 0 ? 1 : tries_ + 1;
  return succeeds;
}

RandomStreams RandomStreams::new_game() {
  return streams_from(RandomStream(kNewGameStart), RandomStream(kNewGameStart));
}

RandomStreams RandomStreams::seeded(std::uint32_t seed) {
  RandomStream script(seed);
  const RandomStream scratch(script.next());
  return streams_from(script, scratch);
}

}  // namespace lode::wc3
