#include "checker/plugin/TidyFilters.h"
#include "checker/base/SourceText.h"
#include "checker/report/Repeats.h"
#include "checker/report/filters/Suppressions.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace clang::tidy;

namespace ttidy::plugin {

SourceLocation locate(const Place &Where, const SourceManager &Sources) {
  OptionalFileEntryRef File =
      Sources.getFileManager().getOptionalFileRef(Where.File);
  SourceLocation Found;
  if (File && Where.Line)
    Found = Sources.translateFileLineCol(*File, Where.Line,
                                         std::max(Where.Column, 1U));
  return Found.isValid()
             ? Found
             : Sources.getLocForStartOfFile(Sources.getMainFileID());
}

namespace {

struct Filters {
  const ClangTidyContext &Context;
  const SourceManager &Sources;
  std::map<FileID, Suppressions> Comments;

  bool isSuppressed(const Finding &F) {
    FileID File = Sources.getFileID(locate(F.Where, Sources));
    if (!Comments.contains(File))
      Comments.emplace(File, splitLines(Sources.getBufferData(File)));
    return Comments.at(File).covers(F.Where.Line, F.Rule);
  }

  bool passesHeaderFilter(const Place &Where) const {
    SourceLocation At = locate(Where, Sources);
    auto Matches = [&](const std::optional<std::string> &Pattern) {
      return Pattern && !Pattern->empty() &&
             llvm::Regex(*Pattern).match(Sources.getFilename(At));
    };
    const ClangTidyOptions &Options = Context.getOptions();
    return Sources.isInMainFile(At) ||
           (Matches(Options.HeaderFilterRegex) &&
            !Matches(Options.ExcludeHeaderFilterRegex));
  }

  bool passesLineFilter(const Place &Where) const {
    StringRef Name = Sources.getFilename(locate(Where, Sources));
    const std::vector<FileFilter> &Listed =
        Context.getGlobalOptions().LineFilter;
    for (const FileFilter &File : Listed)
      if (Name.ends_with(File.Name))
        return File.LineRanges.empty() ||
               llvm::any_of(File.LineRanges, [&](auto Range) {
                 return Range.first <= Where.Line && Where.Line <= Range.second;
               });
    return Listed.empty();
  }

  bool shows(const Finding &F) {
    bool IsInHeaders = passesHeaderFilter(F.Where);
    bool IsOnLines = passesLineFilter(F.Where);
    for (const Note &N : F.Notes) {
      IsInHeaders |= passesHeaderFilter(N.Where);
      IsOnLines |= passesLineFilter(N.Where);
    }
    return IsInHeaders && IsOnLines && !isSuppressed(F);
  }
};

} // namespace

std::vector<ReportedFinding> mergeShown(std::vector<ReportedFinding> Findings,
                                        const ClangTidyContext &Context,
                                        const SourceManager &Sources) {
  Filters Active{Context, Sources};
  std::vector<ReportedFinding> Shown;
  std::vector<ReportedFinding> Hidden;
  for (ReportedFinding &F : Findings)
    (Active.shows(F) ? Shown : Hidden).push_back(std::move(F));
  mergeRepeats(Shown);
  llvm::append_range(Shown, Hidden);
  return Shown;
}

} // namespace ttidy::plugin
