#include "checker/query/ThreadSampler.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

namespace ttidy::analysis {
namespace {

/// Of a loop whose end depends on data.
constexpr int64_t SomeIterations = 4;

/// Runs of neighbours from the start, the middle and the end of [0, Count).
llvm::SmallVector<int64_t> pick(int64_t Count, int64_t Quota) {
  llvm::SmallVector<int64_t> Picked;
  auto AddRun = [&](int64_t First, int64_t Length) {
    for (int64_t Each = First; Each < First + Length; ++Each)
      if (Picked.empty() || Each > Picked.back())
        Picked.push_back(Each);
  };
  if (Count <= Quota) {
    AddRun(0, Count);
    return Picked;
  }
  int64_t Quarter = Quota / 4;
  int64_t AtEnd = std::max<int64_t>(Quarter, 1);
  AddRun(0, std::max<int64_t>(Quota - Quarter - AtEnd, 2));
  AddRun((Count - Quarter) / 2, Quarter);
  AddRun(Count - AtEnd, AtEnd);
  return Picked;
}

int64_t plausibleValue(unsigned Scenario, size_t Position, size_t Count) {
  auto Rank = static_cast<int64_t>(Position % 8);
  auto ReverseRank = static_cast<int64_t>((Count - 1 - Position) % 8);
  switch (Scenario) {
  case 0:
    return 256;
  case 1:
    return 128 * (Rank + 1);
  case 2:
    return 128 * (ReverseRank + 2);
  case 3:
    return 64LL << (8 * std::min<int64_t>(Rank, 3));
  case 4:
    return 64LL << (8 * std::min<int64_t>(ReverseRank, 3));
  default:
    return Position + 5 == Scenario ? 1 << 20 : 256;
  }
}

} // namespace

llvm::SmallVector<const KernelLoop *, 4> loopsAround(const Access &Inner) {
  llvm::SmallVector<const KernelLoop *, 4> Loops;
  for (const KernelLoop *Loop = Inner.Loop; Loop; Loop = Loop->Outer)
    Loops.insert(Loops.begin(), Loop);
  return Loops;
}

ThreadSampler::ThreadSampler(Algebra &Terms, Condition When,
                             llvm::ArrayRef<GuardedAccess> Footprints,
                             llvm::ArrayRef<Term> Others)
    : Terms(Terms), When(When) {
  for (const GuardedAccess &Each : Footprints) {
    collectUnknowns(Each.Offset, Used);
    collectUnknowns(Each.Guard, Used);
    for (const KernelLoop *Loop : loopsAround(*Each.Of))
      collectUnknowns(Loop->Continues, Used);
  }
  for (const GuardedAccess &Each : Footprints)
    for (auto [Index, Extent] : llvm::zip(Each.In->Indices, Each.In->Extents))
      if (Used.contains(Index->asAtom()))
        collectUnknowns(Extent, Used);
  for (Term Other : Others)
    collectUnknowns(Other, Used);
  for (const Atom *Each : Used) {
    if (Each->Kind == AtomKind::Address)
      Values.assign(Each, 1LL << 40);
    else if (!Each->has(Varies))
      Unknowns.insert(Each);
  }
}

unsigned ThreadSampler::allScenarios() const {
  if (Unknowns.size() < 2)
    return ordinaryScenarios();
  return 5 + static_cast<unsigned>(Unknowns.size());
}

bool ThreadSampler::choose(unsigned Scenario, int64_t Divisor) {
  for (auto [Position, Unknown] : llvm::enumerate(Unknowns)) {
    Interval Range = Terms.bounds(Unknown->Self, When);
    int64_t Chosen =
        plausibleValue(Scenario, Position, Unknowns.size()) / Divisor;
    if (Unknown->IsReal || (Range.High < Chosen && Scenario == 1))
      Chosen = std::max<int64_t>(Range.Low, Unknown->IsReal ? Scenario + 1 : 0);
    Values.assign(Unknown, static_cast<double>(std::min(
                               std::max(Chosen, Range.Low), Range.High)));
  }
  // The host may have tested one size against another.
  if (Values.mayHold(When))
    return true;
  for (double Scale : {8.0, 1 / 8.0, 64.0, 1 / 64.0})
    for (const Atom *Unknown : Unknowns) {
      double Chosen = Values.value(Unknown->Self).value_or(0);
      Values.assign(Unknown, std::ceil(Chosen * Scale));
      if (Unknown->Range.contains(
              Interval::exactly(std::llround(std::ceil(Chosen * Scale)))) &&
          Values.mayHold(When))
        return true;
      Values.assign(Unknown, Chosen);
    }
  return false;
}

llvm::SmallVector<ThreadSampler::Variable, 8>
ThreadSampler::threadVariables(const Launch &Of) {
  llvm::SmallVector<Variable, 8> Variables;
  for (auto [Index, Extent] : llvm::zip(Of.Indices, Of.Extents)) {
    Variable &Next = Variables.emplace_back();
    Next.Index = Index->asAtom();
    // An axis that the index ignores only makes twins of threads, and an axis
    // of unknown length is no evidence that there are any.
    if (Next.Index && Used.contains(Next.Index))
      Next.Count = static_cast<int64_t>(
          std::clamp(Values.value(Extent).value_or(1), 1.0, 4e9));
    else if (Next.Index && Extent->isConstant())
      Next.Count = 2;
  }
  return Variables;
}

bool ThreadSampler::charge() {
  constexpr int64_t OperationsPerStep = 64;
  int64_t Steps = (Values.operations() - Charged) / OperationsPerStep;
  Charged += Steps * OperationsPerStep;
  Terms.addWork(Steps);
  return !Terms.isExhausted();
}

int64_t ThreadSampler::iterationsOf(const KernelLoop &Loop) {
  auto Continues = [&](int64_t Iteration) {
    Values.assign(Loop.Counter->asAtom(), static_cast<double>(Iteration));
    return Values.mayPass(Loop.Continues);
  };
  int64_t Low = -1;
  int64_t High = 0;
  while (Continues(High)) {
    if (High > UINT32_MAX) {
      HasGuessed = true;
      return SomeIterations;
    }
    Low = High;
    High = (4 * High) + 1;
  }
  while (High - Low > 1) {
    int64_t Middle = (Low + High) / 2;
    (Continues(Middle) ? Low : High) = Middle;
  }
  // The iteration that fails the test runs up to it: all of it, in a do-while.
  return High + 1;
}

bool ThreadSampler::sampleIterations(const GuardedAccess &Each,
                                     llvm::ArrayRef<const KernelLoop *> Loops,
                                     Sweep Along, ThreadSample &Next,
                                     std::vector<ThreadSample> &Into) {
  const size_t Level = Next.Iterations.size();
  if (Level == Loops.size()) {
    if (!Values.mayPass(Each.Guard))
      return true;
    std::optional<double> Offset = Values.value(Each.Offset);
    Next.Offset = Offset.value_or(0);
    Into.push_back(Next);
    return Offset.has_value();
  }
  const int64_t Count = iterationsOf(*Loops[Level]);
  llvm::SmallVector<int64_t> Iterations{
      Along.OthersAtEnd ? std::max<int64_t>(Count - 2, 0) : 0};
  if (Level == Along.Level) {
    Iterations = pick(Count - 1, Along.Quota);
    Iterations.push_back(Count - 1);
  }
  return llvm::all_of(Iterations, [&](int64_t Iteration) {
    Values.assign(Loops[Level]->Counter->asAtom(),
                  static_cast<double>(Iteration));
    Next.Iterations.push_back(Iteration);
    const bool IsKnown = sampleIterations(Each, Loops, Along, Next, Into);
    Next.Iterations.pop_back();
    return IsKnown;
  });
}

/// One for each loop and end, so that the cost grows only linearly with the
/// depth of a nest.
llvm::SmallVector<ThreadSampler::Sweep>
ThreadSampler::sweepsOf(size_t Depth, int64_t Iterations) {
  if (Depth < 2)
    return {Sweep{0, Iterations}};
  llvm::SmallVector<Sweep> Sweeps;
  const int64_t Quota =
      std::max<int64_t>(Iterations / static_cast<int64_t>(2 * Depth), 3);
  for (size_t Level = 0; Level < Depth; ++Level)
    Sweeps.append({{Level, Quota, false}, {Level, Quota, true}});
  return Sweeps;
}

std::optional<std::vector<ThreadSample>>
ThreadSampler::sample(const GuardedAccess &Each) {
  auto Loops = loopsAround(*Each.Of);
  if (Each.Offset->has(Data))
    return std::nullopt;
  auto Variables = threadVariables(*Each.In);
  std::array<size_t, 6> ShortestFirst = {0, 1, 2, 3, 4, 5};
  llvm::sort(ShortestFirst, [&](size_t A, size_t B) {
    return std::pair(Variables[A].Count, A) < std::pair(Variables[B].Count, B);
  });
  std::array<llvm::SmallVector<int64_t>, 6> Picks;
  // Threads and iterations share the samples evenly.
  const int64_t Iterations =
      Loops.empty() ? 1 : std::lround(std::sqrt(limit::SampledInstances));
  const auto Sweeps = sweepsOf(Loops.size(), Iterations);
  double Left = limit::SampledInstances / static_cast<double>(Iterations);
  for (auto [Done, Axis] : llvm::enumerate(ShortestFirst)) {
    auto Quota =
        std::lround(std::pow(Left, 1.0 / static_cast<double>(6 - Done)));
    Picks[Axis] = pick(Variables[Axis].Count, std::max<int64_t>(Quota, 3));
    Left /= static_cast<double>(Picks[Axis].size());
  }
  std::vector<ThreadSample> Instances;
  std::array<size_t, 6> Digits{};
  ThreadSample Next;
  for (size_t Carry = 0; Carry < 6;) {
    for (size_t Axis = 0; Axis < 6; ++Axis) {
      Next.Thread[Axis] = Picks[Axis][Digits[Axis]];
      if (Variables[Axis].Index)
        Values.assign(Variables[Axis].Index,
                      static_cast<double>(Next.Thread[Axis]));
    }
    for (Sweep Along : Sweeps)
      if (!sampleIterations(Each, Loops, Along, Next, Instances) || !charge())
        return std::nullopt;
    for (Carry = 0; Carry < 6 && ++Digits[Carry] == Picks[Carry].size();
         ++Carry)
      Digits[Carry] = 0;
  }
  llvm::sort(Instances, [](auto &A, auto &B) { return A.Offset < B.Offset; });
  return Instances;
}

bool ThreadSampler::forAllIterations(const GuardedAccess &Each,
                                     llvm::ArrayRef<const KernelLoop *> Loops,
                                     int64_t &Left, ThreadSample &Next,
                                     Visitor Visit) {
  if (Loops.empty()) {
    if (--Left < 0)
      return false;
    if (!Values.mayPass(Each.Guard))
      return true;
    std::optional<double> Offset = Values.value(Each.Offset);
    Next.Offset = Offset.value_or(0);
    Visit(Next);
    return Offset.has_value();
  }
  int64_t Count = iterationsOf(*Loops.front());
  if (Count > Left)
    return false;
  for (int64_t Iteration = 0; Iteration < Count; ++Iteration) {
    Values.assign(Loops.front()->Counter->asAtom(),
                  static_cast<double>(Iteration));
    Next.Iterations.push_back(Iteration);
    bool IsKnown = !HasGuessed && forAllIterations(Each, Loops.drop_front(),
                                                   Left, Next, Visit);
    Next.Iterations.pop_back();
    if (!IsKnown)
      return false;
  }
  return true;
}

bool ThreadSampler::forAll(const GuardedAccess &Each, int64_t &InstancesLeft,
                           Visitor Visit) {
  if (!Unknowns.empty() || Each.Offset->has(Data))
    return false;
  auto Variables = threadVariables(*Each.In);
  auto Threads = 1.0;
  for (Variable &Axis : Variables) {
    Axis.Count = Axis.Index && Used.contains(Axis.Index) ? Axis.Count : 1;
    Threads *= static_cast<double>(Axis.Count);
  }
  int64_t Allowed = std::min(InstancesLeft, limit::TriedInstances);
  if (Threads > static_cast<double>(Allowed))
    return false;
  auto Loops = loopsAround(*Each.Of);
  int64_t Left = Allowed;
  HasGuessed = false;
  ThreadSample Next;
  bool IsKnown = true;
  for (size_t Carry = 0; Carry < 6 && IsKnown;) {
    for (size_t Axis = 0; Axis < 6; ++Axis)
      if (Variables[Axis].Index)
        Values.assign(Variables[Axis].Index,
                      static_cast<double>(Next.Thread[Axis]));
    // A long formula counts as several instances.
    constexpr int64_t OperationsPerInstance = 32;
    int64_t Before = Values.operations();
    IsKnown = forAllIterations(Each, Loops, Left, Next, Visit);
    Left -= (Values.operations() - Before) / OperationsPerInstance;
    Charged += Values.operations() - Before;
    for (Carry = 0; Carry < 6 && ++Next.Thread[Carry] == Variables[Carry].Count;
         ++Carry)
      Next.Thread[Carry] = 0;
  }
  InstancesLeft -= Allowed - Left;
  return IsKnown;
}

std::optional<ThreadSample> ThreadSampler::solve(const GuardedAccess &Each,
                                                 double Offset) {
  auto Variables = threadVariables(*Each.In);
  auto Assign = [&](const Variable &Which, int64_t To) {
    if (Which.Index)
      Values.assign(Which.Index, static_cast<double>(To));
  };
  for (const Variable &Which : Variables)
    Assign(Which, 0);
  for (const KernelLoop *Loop : loopsAround(*Each.Of)) {
    Variables.push_back({Loop->Counter->asAtom(),
                         std::max<int64_t>(iterationsOf(*Loop) - 1, 1)});
    Assign(Variables.back(), 0);
  }
  double AtZero = Values.value(Each.Offset).value_or(0);
  double Rest = Offset - AtZero;
  llvm::SmallVector<std::pair<double, size_t>, 8> Strides;
  for (auto [Position, Which] : llvm::enumerate(Variables)) {
    if (Which.Count < 2)
      continue;
    Assign(Which, 1);
    double Stride = Values.value(Each.Offset).value_or(AtZero) - AtZero;
    Assign(Which, 0);
    if (Stride != 0)
      Strides.emplace_back(Stride, Position);
    // An axis that runs downwards is counted from its far end.
    Rest -= std::min(Stride, 0.0) * static_cast<double>(Which.Count - 1);
  }
  llvm::sort(Strides, [](auto &A, auto &B) {
    return std::pair(std::abs(A.first), A.second) >
           std::pair(std::abs(B.first), B.second);
  });
  ThreadSample Found;
  Found.Iterations.resize(Variables.size() - 6);
  for (auto [Stride, Position] : Strides) {
    const Variable &Which = Variables[Position];
    auto Steps = static_cast<int64_t>(
        std::clamp(std::floor(Rest / std::abs(Stride)), 0.0,
                   static_cast<double>(Which.Count - 1)));
    Rest -= static_cast<double>(Steps) * std::abs(Stride);
    int64_t Digit = Stride > 0 ? Steps : Which.Count - 1 - Steps;
    (Position < 6 ? Found.Thread[Position] : Found.Iterations[Position - 6]) =
        Digit;
    Assign(Which, Digit);
  }
  std::optional<double> Reached = Values.value(Each.Offset);
  if (!Reached || !Values.mayPass(Each.Guard))
    return std::nullopt;
  Found.Offset = *Reached;
  return Found;
}

} // namespace ttidy::analysis
