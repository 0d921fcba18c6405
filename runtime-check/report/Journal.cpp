#include "runtime-check/report/Journal.h"
#include "runtime-check/report/Json.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <atomic>
#include <fcntl.h>
#include <fstream>
#include <map>
#include <sys/mman.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace ttidy::sanitizer {

/// Later records are kept, but their repeats aren't counted.
static constexpr size_t CountedRecords = 1 << 15;
static constexpr size_t CounterBytes =
    (TallyKinds + CountedRecords) * sizeof(uint64_t);

static std::string keyOf(const Frame &F) {
  return F.File.empty() ? F.Binary : concat(F.File, ":", F.Line);
}

std::string siteKey(const LaunchSite &S) {
  return concat(S.Kernel, "\n", keyOf(S.Call));
}

std::string siteKey(const Finding &F) {
  std::string Key = concat(nameOf(F.Broken), "\n", F.Kernel);
  const auto Add = [&](const Note &N) {
    if (!N.Frames.empty())
      Key += concat("\n", keyOf(N.Frames[0]));
  };
  Add(F.Warning);
  // One launch may misuse several textures.
  if (F.Broken != Rule::WriteRead && F.Broken != Rule::InPlace &&
      F.Broken != Rule::ReadOnlyLoad && !F.Notes.empty())
    Add(F.Notes.back());
  return Key;
}

Journal::Journal(const std::string &Path) : Path(Path) {
  const int File = open(Path.c_str(), O_RDWR | O_CLOEXEC);
  void *Mapped = MAP_FAILED;
  // Reserved now, since a full disk would later kill the program with SIGBUS.
  int Error = File < 0 ? errno : posix_fallocate(File, 0, CounterBytes);
  if (!Error) {
    Mapped = mmap(nullptr, CounterBytes, PROT_READ | PROT_WRITE, MAP_SHARED,
                  File, 0);
    Error = errno;
  }
  close(File);
  if (Mapped == MAP_FAILED)
    throw std::system_error(Error, std::generic_category(),
                            "can't use " + Path);
  Counters = static_cast<uint64_t *>(Mapped);
}

Journal::~Journal() { munmap(Counters, CounterBytes); }

void Journal::count(Tally T, int Change) {
  std::atomic_ref(Counters[static_cast<size_t>(T)]) += Change;
}

void Journal::raise(Tally T, uint64_t Value) {
  const std::atomic_ref Counter(Counters[static_cast<size_t>(T)]);
  for (uint64_t Old = Counter; Old < Value;)
    if (Counter.compare_exchange_weak(Old, Value))
      return;
}

void Journal::repeat(uint64_t Record, int64_t Times) {
  if (Record < CountedRecords)
    std::atomic_ref(Counters[TallyKinds + Record]) += Times;
}

/// Opens the file each time, since the program may close what it didn't open.
/// The launcher notices a record that is lost.
template <typename Item> uint64_t Journal::append(const Item &Content) {
  const uint64_t Number =
      std::atomic_ref(Counters[static_cast<size_t>(Tally::Records)])++;
  const std::string Line = encode(Record{Number, Content}) + "\n";
  const int File = open(Path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  [[maybe_unused]] const ssize_t Written =
      write(File, Line.data(), Line.size());
  close(File);
  return Number;
}

uint64_t Journal::add(const Finding &F) { return append(F); }
uint64_t Journal::add(const Gap &G) { return append(G); }
uint64_t Journal::add(const LaunchSite &S) { return append(S); }
uint64_t Journal::add(const SourceUse &U) { return append(U); }

template <typename Item>
static Item &merge(std::vector<Item> &Into,
                   std::map<std::string, size_t> &Indices,
                   const std::string &Key, Item New, uint64_t Count) {
  const auto [At, IsNew] = Indices.emplace(Key, Into.size());
  New.Count = 0;
  if (IsNew)
    Into.push_back(std::move(New));
  Into[At->second].Count += Count;
  return Into[At->second];
}

static void addKernels(Gap &Into, const Gap &From) {
  for (const std::string &Kernel : From.Kernels)
    if (!std::ranges::count(Into.Kernels, Kernel))
      Into.Kernels.push_back(Kernel);
}

static void addSite(std::map<std::string, LaunchSite> &Into,
                    const LaunchSite &New, uint64_t Times) {
  LaunchSite &Known =
      Into.try_emplace(siteKey(New), LaunchSite{New.Call, New.Kernel})
          .first->second;
  for (size_t I = 0; I < CoverageKinds; ++I) {
    const Coverage Kind =
        Coverage(I) == Coverage::Awaited ? Coverage::Unchecked : Coverage(I);
    Known.Launches[static_cast<size_t>(Kind)] += New.Launches[I] * Times;
  }
}

static void addUse(std::map<std::string, SourceUse> &Into, const SourceUse &U) {
  SourceUse &Known = Into.try_emplace(U.File, U).first->second;
  Known.Built = std::min(Known.Built, U.Built);
  if (Known.Path != U.Path)
    Known.Path.clear();
}

Results Journal::read() const {
  Results All;
  std::copy_n(Counters, TallyKinds, All.Tallies);
  std::map<std::string, size_t> Findings;
  std::map<std::string, size_t> Gaps;
  std::map<std::string, size_t> Remarks;
  std::map<std::string, LaunchSite> Sites;
  std::ifstream File(Path);
  File.seekg(CounterBytes);
  uint64_t Seen = 0;
  for (std::string Line; std::getline(File, Line);) {
    const std::optional<Record> R = decodeRecord(Line);
    if (!R)
      continue;
    ++Seen;
    const uint64_t Count =
        1 + (R->Number < CountedRecords ? Counters[TallyKinds + R->Number] : 0);
    if (!Count)
      continue;
    if (const auto *F = std::get_if<Finding>(&R->Content))
      merge(All.Findings, Findings, siteKey(*F), *F, Count);
    else if (const auto *G = std::get_if<Gap>(&R->Content))
      addKernels(G->IsRemark ? merge(All.Remarks, Remarks, G->Text, *G, Count)
                             : merge(All.Gaps, Gaps, G->Text, *G, Count),
                 *G);
    else if (const auto *U = std::get_if<SourceUse>(&R->Content))
      addUse(All.Sources, *U);
    else
      addSite(Sites, std::get<LaunchSite>(R->Content), Count);
  }
  for (auto &[Key, Each] : Sites)
    All.Sites.push_back(std::move(Each));
  if (Seen < All[Tally::Records]) {
    ++All.Tallies[static_cast<size_t>(Tally::LostCalls)];
    All.Gaps.push_back({concat(counted(All[Tally::Records] - Seen, "report"),
                               " could not be written to ", Path)});
  }
  if (const uint64_t Awaited = All[Tally::Awaited]) {
    All.Tallies[static_cast<size_t>(Tally::Unchecked)] += Awaited;
    All.Gaps.push_back({concat(counted(Awaited, "launch"),
                               " not checked: the program ended first")});
  }
  return All;
}

} // namespace ttidy::sanitizer
