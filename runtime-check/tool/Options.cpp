#include "runtime-check/tool/Options.h"
#include "runtime-check/report/Text.h"
#include <charconv>
#include <filesystem>
#include <fstream>
#include <getopt.h>
#include <sstream>
#include <stdexcept>

namespace ttidy::sanitizer {

static uint64_t numberUpTo(uint64_t Most, const std::string &Text) {
  uint64_t Value = 0;
  const char *End = Text.data() + Text.size();
  const auto Read = std::from_chars(Text.data(), End, Value);
  if (Read.ec != std::errc() || Read.ptr != End || Value > Most)
    throw std::invalid_argument(
        concat("'", Text, "' is not a number from 0 to ", Most));
  return Value;
}

static void readSuppressions(Options &O, const std::string &Path) {
  const std::ifstream File(Path, std::ios::binary);
  if (!File || std::filesystem::is_directory(Path))
    throw std::invalid_argument("can't read " + Path);
  std::ostringstream Text;
  Text << File.rdbuf();
  try {
    for (const Suppression &S : parseSuppressions(Text.str()))
      O.Suppressions.push_back(S);
  } catch (const std::invalid_argument &Error) {
    throw std::invalid_argument(concat(Path, ", ", Error.what()));
  }
}

static void addFilter(std::vector<std::string> &Filters,
                      const std::string &New) {
  Filters.push_back(New);
  [[maybe_unused]] const KernelFilter Validated(Filters);
}

namespace {

struct Flag {
  const char *Name, *Value, *Help;
  void (*Apply)(Options &, const std::string &);
};

} // namespace

static std::string help();

static constexpr Flag Flags[] = {
    {"checks", "GLOBS", "Add rules, or with a leading '-' remove them",
     [](Options &O, const std::string &V) {
       O.Passed.Enabled = applyChecks(O.Passed.Enabled, V);
     }},
    {"list-checks", nullptr,
     "List the rules that the options before it leave on",
     [](Options &O, const std::string &) {
       O.Answer = "Enabled checks:\n";
       for (size_t I = 0; I < O.Passed.Enabled.size(); ++I)
         if (O.Passed.Enabled[I] && RuleSet::implemented()[I])
           O.Answer += concat("    ", Rules[I].Name, "\n");
     }},
    {"error-exitcode", "N",
     "Exit with N if there are findings and the program exits with 0",
     [](Options &O, const std::string &V) {
       O.ErrorExitCode = static_cast<int>(numberUpTo(255, V));
     }},
    {"require-checked", nullptr,
     "Exit with 1 if a launch went unchecked, or if none was checked",
     [](Options &O, const std::string &) { O.RequiresChecked = true; }},
    {"log-file", "FILE",
     "Report to FILE; %p is the process id, %q{NAME} a variable",
     [](Options &O, const std::string &V) { O.LogFile = V; }},
    {"format", "text|json|sarif", "The form of the report",
     [](Options &O, const std::string &V) {
       if (V != "text" && V != "json" && V != "sarif")
         throw std::invalid_argument(
             concat("'", V, "' is none of text, json and sarif"));
       O.Format = V == "json"    ? ReportFormat::Json
                  : V == "sarif" ? ReportFormat::Sarif
                                 : ReportFormat::Text;
     }},
    {"kernel-name", "FILTER",
     "Check only these kernels: kne=NAME, kns=PART or regex=REGEX",
     [](Options &O, const std::string &V) { addFilter(O.Passed.Included, V); }},
    {"kernel-name-exclude", "FILTER", "Let these kernels run unchecked",
     [](Options &O, const std::string &V) { addFilter(O.Passed.Excluded, V); }},
    {"suppressions", "FILE",
     "Hide the findings that match a line RULE:PATTERN of FILE",
     readSuppressions},
    {"max-shadow", "MIB", "Use at most this much device memory for the shadow",
     [](Options &O, const std::string &V) {
       O.Passed.ShadowLimit = numberUpTo(1 << 30, V) << 20;
     }},
    {"version", nullptr, "Print the version",
     [](Options &O, const std::string &) {
       O.Answer = "texture-sanitizer " TEXTURE_SANITIZER_VERSION "\n";
     }},
    {"help", nullptr, "Print this",
     [](Options &O, const std::string &) { O.Answer = help(); }},
};

static std::string help() {
  std::string Text =
      "usage: texture-sanitizer [options] PROGRAM [arguments]\n\n"
      "Runs a CUDA program and reports the texture hazards that happen.\n"
      "Build it with nvcc -g -lineinfo to see source lines.\n\n";
  for (const Flag &F : Flags)
    Text += concat("  --", F.Name, F.Value ? concat("=", F.Value) : "",
                   "\n      ", F.Help, "\n");
  return Text;
}

Options parseOptions(int Count, char **Arguments) {
  std::vector<option> Table;
  // Distinct values make getopt refuse an ambiguous abbreviation.
  constexpr int First = 256;
  for (const Flag &F : Flags)
    Table.push_back({F.Name, F.Value ? required_argument : no_argument, nullptr,
                     First + static_cast<int>(Table.size())});
  Table.push_back({});
  Options O;
  while (true) {
    const int At = optind;
    const int Found =
        getopt_long(Count, Arguments, "+:", Table.data(), nullptr);
    if (Found == -1)
      break;
    if (Found < First)
      throw std::invalid_argument(concat(
          "option '", Arguments[At],
          Found == ':' ? "' needs a value" : "' is unknown; see --help"));
    const Flag &F = Flags[Found - First];
    try {
      F.Apply(O, optarg ? optarg : "");
    } catch (const std::invalid_argument &Error) {
      throw std::invalid_argument(concat("--", F.Name, ": ", Error.what()));
    }
  }
  O.Command = Arguments + optind;
  if (optind == Count && O.Answer.empty())
    throw std::invalid_argument("name a program to run; see --help");
  return O;
}

} // namespace ttidy::sanitizer
