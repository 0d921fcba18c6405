#include "runtime-check/inject/Recorder.h"
#include "runtime-check/report/Sources.h"
#include "runtime-check/report/Text.h"

namespace ttidy::sanitizer {

void Recorder::noteSource(const Frame &F) {
  if (ListsSites && F.Built && !F.File.empty() &&
      Sources.emplace(F.File, *F.Built).second)
    Log.add(SourceUse{F.File, *F.Built, absoluteSource(F.File, F.BinaryPath)});
}

FindingId Recorder::report(Finding F) {
  const auto Name = [&](Note &N) {
    if (N.Stack) {
      const auto &Kernels = Launched[N.Stack];
      N.Frames = Traces.framesOf(N.Stack,
                                 Kernels.empty() ? "" : Kernels.begin()->first);
    }
    for (const Frame &Each : N.Frames)
      noteSource(Each);
  };
  Name(F.Warning);
  for (Note &N : F.Notes)
    Name(N);
  const auto [At, IsNew] = Records.try_emplace(siteKey(F));
  if (IsNew)
    At->second = Log.add(F);
  else
    Log.repeat(At->second);
  return At->second;
}

void Recorder::withdraw(FindingId Earlier, uint64_t Times) {
  Log.repeat(Earlier, -static_cast<int64_t>(Times));
}

void Recorder::add(Gap G, const std::string &Kernel) {
  const auto [At, IsNew] =
      Records.try_emplace(concat(G.IsRemark, G.Text, "\n", Kernel));
  if (!Kernel.empty())
    G.Kernels = {Kernel};
  if (IsNew)
    At->second = Log.add(G);
  else
    Log.repeat(At->second);
}

void Recorder::gap(const std::string &Text, const std::string &Kernel) {
  add({Text}, Kernel);
}

void Recorder::remark(const std::string &Text, const std::string &Kernel) {
  add({.Text = Text, .IsRemark = true}, Kernel);
}

void Recorder::lose(std::string_view Why) {
  Log.count(Tally::LostCalls);
  gap(concat("a CUDA call could not be followed: ", Why), "");
}

SiteId Recorder::noteLaunch(StackId Stack, const std::string &Kernel) {
  const auto [At, IsNew] = Launched[Stack].try_emplace(Kernel);
  if (!IsNew || !ListsSites)
    return At->second;
  const std::vector<Frame> Frames = Traces.framesOf(Stack, Kernel);
  const LaunchSite Place{Frames.empty() ? Frame() : Frames[0], Kernel};
  noteSource(Place.Call);
  SiteId &Known = SitesByPlace[siteKey(Place)];
  if (!Known) {
    Sites.push_back({Place});
    Known = Sites.size();
  }
  return At->second = Known;
}

void Recorder::countAt(SiteId Site, Coverage Kind, int Change) {
  Log.count(static_cast<Tally>(Kind), Change);
  if (!Site)
    return;
  auto &[Place, Numbers] = Sites[Site - 1];
  std::optional<uint64_t> &Record = Numbers[static_cast<size_t>(Kind)];
  if (Record) {
    Log.repeat(*Record, Change);
    return;
  }
  LaunchSite First = Place;
  First.Launches[static_cast<size_t>(Kind)] = 1;
  Record = Log.add(First);
}

void Recorder::count(SiteId Site, std::optional<Coverage> From,
                     std::optional<Coverage> To) {
  if (To)
    countAt(Site, *To, 1);
  if (From)
    countAt(Site, *From, -1);
}

} // namespace ttidy::sanitizer
