#include "runtime-check/inject/Collector.h"
#include "runtime-check/inject/NoSignals.h"
#include "runtime-check/inject/Session.h"
#include <algorithm>
#include <csignal>
#include <thread>
#include <unistd.h>

namespace ttidy::sanitizer {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

static Collector *Started;
static constexpr const char *EndedFirst = "the program ended before it did";

void Collector::add(std::shared_ptr<QueuedLaunch> Launched,
                    const DeviceJob &Work, StreamId Stream) {
  if (!Started)
    start();
  const ContextId Context = Launched->L.Context;
  Queues[{Context, Stream}].Launches.push_back({std::move(Launched), Work});
  if (!IsBusy.exchange(true))
    HasWork.notify_one();
  // A destructor launched it, and there may be no later chance.
  if (HasExited)
    waitFor(Context);
}

void Collector::poll() {
  for (auto At = Queues.begin(); At != Queues.end();) {
    auto &[Launches, IsHeld] = At->second;
    while (!Launches.empty() && Launches.front().Work.isDone()) {
      const Due First = std::move(Launches.front());
      Launches.pop_front();
      IsHeld = false;
      ++Collected;
      QueuedLaunch &Q = *First.Launched;
      if (!Q.HasResult)
        finishLaunch(S.State, Q, First.Work.read(Q.L, Q.P));
      S.Devices.workspace(At->first.first).giveBack(First.Work);
    }
    At = Launches.empty() ? Queues.erase(At) : std::next(At);
  }
  if (Queues.empty() && IsBusy)
    IsBusy = false;
}

bool Collector::waitUntil(const std::function<bool()> &IsOver) {
  for (auto Progressed = Clock::now();; std::this_thread::sleep_for(20us)) {
    const uint64_t Before = Collected;
    poll();
    if (IsOver())
      return true;
    if (Collected != Before)
      Progressed = Clock::now();
    else if (Clock::now() - Progressed > Patience)
      return false;
  }
}

bool Collector::waitForRoom(ContextId Context, StreamId Stream, size_t Most) {
  const auto HasRoom = [&] {
    const auto Found = Queues.find({Context, Stream});
    return Found == Queues.end() || Found->second.Launches.size() < Most;
  };
  if (HasRoom())
    return true;
  if (Queues[{Context, Stream}].IsHeld)
    return false;
  if (waitUntil(HasRoom))
    return true;
  Queues[{Context, Stream}].IsHeld = true;
  return false;
}

void Collector::waitForReaders(const Extent &Bytes,
                               std::optional<StreamId> Stream) {
  const auto Reads = [&](const Due &D) {
    return std::ranges::any_of(
               D.Launched->P.WatchedWrites,
               [&](const AccessPtr &A) { return A->Bounds.meets(Bytes); }) &&
           !(Stream && S.State.Order.precedes(D.Launched->When, *Stream));
  };
  waitUntil([&] {
    return std::ranges::none_of(Queues, [&](const auto &Q) {
      return std::ranges::any_of(Q.second.Launches, Reads);
    });
  });
}

void Collector::waitFor(std::optional<ContextId> Context) {
  waitUntil([&] {
    return std::ranges::none_of(Queues, [&](const auto &Q) {
      return Context.value_or(Q.first.first) == Q.first.first;
    });
  });
}

void Collector::abandon(std::optional<ContextId> Context,
                        const std::string &Why) {
  poll();
  // The device may still write their slots, so those are never used again.
  std::erase_if(Queues, [&](const auto &Q) {
    if (Context.value_or(Q.first.first) != Q.first.first)
      return false;
    for (const auto &[Launched, Work] : Q.second.Launches) {
      if (Launched->HasResult)
        continue;
      Outcome Result = Work.isDone() ? Work.read(Launched->L, Launched->P)
                                     : Work.lastWords();
      if (!Work.isDone())
        Result.Shortfall = Why;
      finishLaunch(S.State, *Launched, std::move(Result));
    }
    return true;
  });
  poll();
}

void Collector::noteResult(ContextId Context, CUresult Result) {
  static constexpr CUresult Fatal[] = {CUDA_ERROR_ILLEGAL_ADDRESS,
                                       CUDA_ERROR_LAUNCH_TIMEOUT,
                                       CUDA_ERROR_ASSERT,
                                       CUDA_ERROR_HARDWARE_STACK_ERROR,
                                       CUDA_ERROR_ILLEGAL_INSTRUCTION,
                                       CUDA_ERROR_MISALIGNED_ADDRESS,
                                       CUDA_ERROR_INVALID_PC,
                                       CUDA_ERROR_INVALID_ADDRESS_SPACE,
                                       CUDA_ERROR_LAUNCH_FAILED};
  if (Result == CUDA_ERROR_ILLEGAL_ADDRESS)
    S.State.meetIllegalAddress(Context);
  if (Result && std::ranges::count(Fatal, Result))
    abandon(Context,
            concat("it, or one before it, ended with ", nameOf(Result)));
}

void Collector::finishAtExit() {
  const OwnCalls Inside(S);
  if (!Inside)
    return;
  HasExited = true;
  // A crashed context delivers nothing, and may not have said so yet.
  waitUntil([&] {
    if (Queues.empty())
      return true;
    const ContextId Context = Queues.begin()->first.first;
    if (!cuCtxPushCurrent(handleOf<CUcontext>(Context))) {
      noteResult(Context, S.Devices.queryStreams(Context));
      cuCtxPopCurrent(nullptr);
    }
    return false;
  });
  abandon(std::nullopt, EndedFirst);
}

void Collector::run() {
  std::unique_lock Locked(S.Lock);
  while (true) {
    HasWork.wait(Locked, [&] { return IsBusy.load(); });
    Locked.unlock();
    std::this_thread::sleep_for(1ms);
    Locked.lock();
    try {
      poll();
      if (MustGiveUp)
        abandon(std::nullopt, EndedFirst);
    } catch (const std::exception &Error) {
      S.Out.lose(Error.what());
    }
  }
}

/// Only delays the end, so that the thread can save what is due.
void Collector::onFatalSignal(int Signal) {
  const int Steps = Patience / 1ms;
  for (int Step = 0;
       Step < 2 * Steps && Started->IsBusy && !Started->S.IsForked; ++Step) {
    Started->MustGiveUp = Step >= Steps;
    const timespec Pause{0, 1'000'000};
    nanosleep(&Pause, nullptr);
  }
  std::signal(Signal, SIG_DFL);
  std::raise(Signal);
}

void Collector::start() {
  Started = this;
  {
    const NoSignals Inherited;
    std::thread([this] { run(); }).detach();
  }

  // Registered after the runtime's handler, so it runs while CUDA still works.
  std::atexit([] { Started->finishAtExit(); });
  for (const int Signal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL})
    if (struct sigaction Old{};
        !sigaction(Signal, nullptr, &Old) && Old.sa_handler == SIG_DFL)
      std::signal(Signal, onFatalSignal);
}

} // namespace ttidy::sanitizer
