// Steps that must be taken in the program's order, though some have to wait for
// the device. The program goes on meanwhile.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_BACKLOG_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_BACKLOG_H

#include <deque>
#include <functional>

namespace ttidy::sanitizer {

class Backlog {
public:
  /// Run waits until *IsReady, if given, which must live as long as Run.
  void add(std::function<void()> Run, const bool *IsReady = nullptr) {
    Steps.push_back({std::move(Run), IsReady});
    advance();
  }

  void advance() {
    // A kernel that never ends must not hold up all others for good.
    constexpr size_t Longest = 1 << 15;
    for (size_t Passed = 0; !Steps.empty();) {
      const bool Waits = Steps.front().IsReady && !*Steps.front().IsReady;
      if (Waits && (Steps.size() < Longest || Passed++ == Longest))
        return;
      Step First = std::move(Steps.front());
      Steps.pop_front();
      if (Waits)
        Steps.push_back(std::move(First));
      else
        First.Run();
    }
  }

private:
  struct Step {
    std::function<void()> Run;
    const bool *IsReady;
  };
  std::deque<Step> Steps;
};

} // namespace ttidy::sanitizer

#endif
