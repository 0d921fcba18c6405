#include "checker/driver/workers/Checking.h"
#include "checker/base/Archive.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/driver/workers/Confinement.h"
#include "checker/driver/workers/Workers.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::driver {
namespace {

using Group = ArrayRef<PackedModule>;

struct Reply {
  std::string Refusal; ///< The error that Check returned.
  CheckResult Result;
};

struct Inquiry {
  const Checker &Engine;
  Session &Run;
  /// What the parts of a group that failed have given.
  CheckResult Partial;
  std::vector<Failure> Culprits;

  std::string perform(Group Modules) const;
  Expected<Reply> attempt(Group Modules) const;
  void narrowDown(Group Modules, const std::string &Reason);
};

} // namespace

/// A large stack, and the most that the analysis of an entry point may hold.
constexpr uint64_t MebibytesPerThread = 768;

unsigned analysisThreads(const Session &Run) {
  uint64_t Room = (memoryCap() >> 20) / MebibytesPerThread;
  // One share is for the modules and the program itself.
  return std::clamp<uint64_t>(Room, 2, Run.Jobs + 1) - 1;
}

/// All of a group is in memory at once.
static Limits limitsFor(Group Modules, const Session &Run) {
  constexpr uint64_t ModulesPerTimeLimit = 100;
  constexpr uint64_t GrowthWhenUnpacked = 16;
  uint64_t Bytes = 0;
  for (const PackedModule &Each : Modules)
    Bytes += Each.Bytes.size();
  return {
      Run.Allowed.Seconds * (1 + (Modules.size() / ModulesPerTimeLimit)),
      Run.Allowed.Mebibytes + (GrowthWhenUnpacked * Bytes >> 20) +
          (MebibytesPerThread * std::min<uint64_t>(Run.Jobs, Modules.size()))};
}

std::string Inquiry::perform(Group Modules) const {
  // Never freed: the worker ends after this task, which is quicker.
  auto &Whole = *new std::vector<ir::Module>;
  Whole.reserve(Modules.size());
  for (const PackedModule &Each : Modules)
    Whole.push_back(Each.unpack());
  Expected<CheckResult> Result =
      Engine.Check(to_vector_of<const ir::Module *>(make_pointer_range(Whole)));
  if (!Result)
    return encode(Reply{toString(Result.takeError())});
  return encode(Reply{"", *Result});
}

Expected<Reply> Inquiry::attempt(Group Modules) const {
  std::string Key = Engine.Identity;
  if (Run.Results.isEnabled())
    for (const PackedModule &Each : Modules)
      Key += digest(Each.Bytes);
  if (std::optional<Cache::Entry> Entry = Run.Results.load(Key);
      Entry && !Engine.Identity.empty())
    if (std::optional<Reply> Stored = decode<Reply>(Entry->Content))
      return std::move(*Stored);

  std::optional<Reply> Got;
  std::string Reason = "gave a garbled answer";
  auto Receive = [&](size_t, Expected<std::string> Bytes) {
    if (!Bytes) {
      Reason = toString(Bytes.takeError());
      return;
    }
    Got = decode<Reply>(*Bytes);
    Run.store(Key, *Bytes);
  };
  auto Wait = [&](size_t) {
    Run.Display.show("analysing " + Twine(Modules.size()) +
                     (Modules.size() == 1 ? " file" : " files"));
  };
  runInWorkers({/*Tasks=*/1, /*Jobs=*/1, limitsFor(Modules, Run),
                [&](size_t) { return perform(Modules); }, Receive, Wait});
  if (!Got)
    return createStringError("the analysis " + Reason);
  return std::move(*Got);
}

static StringRef sharedFolder(const PackedModule &A, const PackedModule &B) {
  return source::commonFolder(A.Outline.Path, B.Outline.Path);
}

/// Between the folders that are least related, so that programs stay whole.
static size_t splitPoint(Group Modules) {
  auto Rank = [&](size_t At) {
    return std::pair(sharedFolder(Modules[At - 1], Modules[At]).size(),
                     std::max(At, Modules.size() - At));
  };
  size_t Best = 1;
  for (size_t At = 2; At < Modules.size(); ++At)
    if (Rank(At) < Rank(Best))
      Best = At;
  return Best;
}

template <typename Item>
static void unite(std::vector<Item> &List, const std::vector<Item> &More) {
  append_range(List, More);
  sort(List);
  List.erase(llvm::unique(List), List.end());
}

/// A launch in a header is met in several parts, and the worst verdict holds.
static void uniteVerdicts(std::vector<LaunchVerdict> &Known,
                          const std::vector<LaunchVerdict> &More) {
  unite(Known, More);
  for (LaunchVerdict &Next : std::exchange(Known, {})) {
    if (Known.empty() || Known.back().Where != Next.Where) {
      Known.push_back(std::move(Next));
      continue;
    }
    Known.back().Outcome = std::max(Known.back().Outcome, Next.Outcome);
    unite(Known.back().Reasons, Next.Reasons);
    unite(Known.back().ReliesOn, Next.ReliesOn);
    unite(Known.back().Assumes, Next.Assumes);
    unite(Known.back().Textures, Next.Textures);
    unite(Known.back().Writes, Next.Writes);
  }
}

static void merge(CheckResult &Into, const CheckResult &Part) {
  unite(Into.Findings, Part.Findings);
  unite(Into.Views, Part.Views);
  unite(Into.Seen.UntracedFetches, Part.Seen.UntracedFetches);
  unite(Into.Seen.Limits, Part.Seen.Limits);
  unite(Into.Seen.DeadKernels, Part.Seen.DeadKernels);
  uniteVerdicts(Into.Seen.Verdicts, Part.Seen.Verdicts);
  std::erase_if(Into.Seen.DeadKernels, [&](const Note &Kernel) {
    return any_of(Into.Seen.Verdicts, [&](const LaunchVerdict &Launch) {
      return Launch.Kernel == Kernel.Message;
    });
  });
  Into.Seen.Launches += Part.Seen.Launches;
  Into.Seen.Fetches += Part.Seen.Fetches;
}

void Inquiry::narrowDown(Group Modules, const std::string &Reason) {
  if (Modules.size() == 1) {
    Culprits.push_back({Modules.front().Outline.Path, Reason});
    return;
  }
  size_t Known = Culprits.size();
  size_t Middle = splitPoint(Modules);
  for (Group Half : {Modules.take_front(Middle), Modules.drop_front(Middle)}) {
    if (Expected<Reply> Got = attempt(Half))
      merge(Partial, Got->Result);
    else
      narrowDown(Half, toString(Got.takeError()));
  }
  if (Culprits.size() == Known)
    Culprits.push_back(
        {sharedFolder(Modules.front(), Modules.back()).str(),
         Reason + " on its files together, so they were analysed in parts"});
}

Expected<CheckResult> checkProgram(PackedProgram &Code, const Checker &Engine,
                                   Session &Run) {
  Inquiry Search{Engine, Run};
  Expected<Reply> Got = Search.attempt(Code.Modules);
  if (Got && !Got->Refusal.empty())
    return createStringError(Got->Refusal);
  if (Got)
    return std::move(Got->Result);
  if (Code.Modules.empty())
    return Got.takeError();

  Search.narrowDown(Code.Modules, toString(Got.takeError()));
  append_range(Code.Failures, Search.Culprits);
  size_t Dropped = std::erase_if(Code.Modules, [&](const PackedModule &Each) {
    return any_of(Search.Culprits, [&](const Failure &Culprit) {
      return Culprit.Path == Each.Outline.Path;
    });
  });
  // The parts can't see each other's definitions, so try the rest as one.
  if (Dropped == Search.Culprits.size())
    if (auto Rest = expectedToOptional(Search.attempt(Code.Modules)))
      return std::move(Rest->Result);
  return std::move(Search.Partial);
}

} // namespace ttidy::driver
