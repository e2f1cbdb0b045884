// A building's queue of jobs: training, research, revival, an upgrade in place, and its own construction.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kLongestQueue = 7;

/// Starts the first job, unless it has started or must wait for food.
void start_next_job(World& world, Unit& building);
/// Drops the last job, with its refund and its event. False if there is none.
bool cancel_job(World& world, Unit& building);
/// Sets how much of the first job is done, if it is of this kind.
void set_job_progress(World& world, Unit& building, JobKind kind, float share);
/// Call this after a change to how fast the first job goes: a pause, or a builder who comes or leaves.
void pace_job(World& world, Unit& building);
/// Starts the jobs that were waiting for food, if it is there now.
void feed_queues(World& world);

/// Takes all jobs away, and gives their food back. It publishes nothing, and refunds nothing.
std::vector<Job> drop_jobs(World& world, Unit& building);
/// For a unit that has died or is being removed: its queue is refunded, and its builder and its mine come out.
void close_down(World& world, Unit& unit);

}  // namespace lode::wc3
