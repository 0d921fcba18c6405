#include "checker/driver/workers/Progress.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <csignal>
#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;

namespace ttidy::driver {

constexpr StringLiteral EraseLine = "\r\033[K";

static std::atomic<bool> IsLineShown = false;

/// Fit for a signal handler.
static void writeDirectly(StringRef Text) {
  std::ignore = write(STDERR_FILENO, Text.data(), Text.size());
}

static void eraseLine() {
  if (IsLineShown.exchange(false))
    writeDirectly(EraseLine);
}

/// 0 if standard error is no terminal that can redraw a line.
static unsigned terminalWidth() {
  constexpr unsigned UsualWidth = 80;
  winsize Size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &Size) != 0 ||
      sys::Process::GetEnv("TERM") == "dumb")
    return 0;
  return Size.ws_col ? Size.ws_col : UsualWidth;
}

/// A run with fixes makes many analyses, and they share these.
static Progress::Clock::time_point Start, LastLogged;

Progress::Progress() {
  if (Start == Clock::time_point())
    Start = LastLogged = Clock::now();
}

void Progress::show(const Twine &Activity, Clock::time_point Now) {
  const unsigned Width = terminalWidth();
  if (Width ? Now < NextUpdate
            : !WritesLog || Now - LastLogged < std::chrono::seconds(30))
    return;
  NextUpdate = Now + std::chrono::milliseconds(100);
  LastLogged = Now;
  std::string Line = formatv(
      "texture-tidy: {0} s, {1}",
      std::chrono::floor<std::chrono::seconds>(Now - Start).count(), Activity);
  // With one cell for each byte, the line can't wrap or steer the terminal.
  std::replace_if(Line.begin(), Line.end(), std::not_fn(isPrint), '?');
  IsLineShown = Width != 0;
  writeDirectly(Width
                    ? (EraseLine + StringRef(Line).take_front(Width - 1)).str()
                    : Line + '\n');
}

void Progress::clear() { eraseLine(); }

static void onInterrupt(int Signal) {
  sys::RunInterruptHandlers(); // Removes half-written files.
  eraseLine();
  writeDirectly("texture-tidy: interrupted; the check did not finish\n");
  // Dying of the signal lets a shell's loop stop, too.
  signal(Signal, SIG_DFL);
  raise(Signal);
}

void announceInterrupts() {
  for (int Signal : {SIGINT, SIGTERM})
    signal(Signal, onInterrupt);
}

} // namespace ttidy::driver
