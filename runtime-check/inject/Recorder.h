// Writes what the model has to say into the journal, with its stacks named.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_RECORDER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_RECORDER_H

#include "runtime-check/inject/Stacks.h"
#include "runtime-check/report/Journal.h"
#include <array>

namespace ttidy::sanitizer {

class Recorder final : public Reporter {
public:
  explicit Recorder(const Settings &Chosen)
      : Log(Chosen.JournalPath), ListsSites(Chosen.ListsSites) {}

  FindingId report(Finding F) override;
  void withdraw(FindingId Earlier, uint64_t Times) override;
  void gap(const std::string &Text, const std::string &Kernel) override;
  void remark(const std::string &Text, const std::string &Kernel) override;
  void count(SiteId Site, std::optional<Coverage> From,
             std::optional<Coverage> To) override;
  /// Says that a call could not be followed.
  void lose(std::string_view Why);

  /// Stack is that of a launch, or of the call that put it in a graph.
  SiteId noteLaunch(StackId Stack, const std::string &Kernel);
  /// For the call in progress, where no finding will need its stack.
  SiteId siteHere(const std::string &Kernel) {
    return ListsSites ? noteLaunch(Traces.capture(), Kernel) : 0;
  }

  Journal Log;
  Stacks Traces;
  const bool ListsSites;

private:
  void add(Gap G, const std::string &Kernel);
  void noteSource(const Frame &F);
  void countAt(SiteId Site, Coverage Kind, int Change);

  struct Site {
    LaunchSite Place;
    std::array<std::optional<uint64_t>, CoverageKinds> Records;
  };
  std::vector<Site> Sites;
  std::map<std::string, SiteId> SitesByPlace;
  /// The kernels launched at each stack.
  std::map<StackId, std::map<std::string, SiteId>> Launched;
  std::map<std::string, uint64_t> Records;
  std::set<std::pair<std::string, FileTime>> Sources;
};

} // namespace ttidy::sanitizer

#endif
