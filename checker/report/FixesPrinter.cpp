#include "checker/report/Display.h"
#include "checker/report/Formats.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;

namespace ttidy {
namespace {

struct Message {
  std::string Text;
  std::string Path;
  uint64_t Offset = 0;
};

struct Diagnostic {
  std::string Name;
  Message Main;
  std::vector<Message> Notes;
  std::string Level;
  std::string BuildDirectory;
};

struct Export {
  std::string MainFile;
  std::vector<Diagnostic> Diagnostics;
};

} // namespace
} // namespace ttidy

LLVM_YAML_IS_SEQUENCE_VECTOR(ttidy::Message)
LLVM_YAML_IS_SEQUENCE_VECTOR(ttidy::Diagnostic)

namespace llvm::yaml {

template <> struct MappingTraits<ttidy::Message> {
  static void mapping(IO &Out, ttidy::Message &M) {
    std::vector<std::string> NoReplacements;
    Out.mapRequired("Message", M.Text);
    Out.mapRequired("FilePath", M.Path);
    Out.mapRequired("FileOffset", M.Offset);
    Out.mapRequired("Replacements", NoReplacements);
  }
};

template <> struct MappingTraits<ttidy::Diagnostic> {
  static void mapping(IO &Out, ttidy::Diagnostic &D) {
    Out.mapRequired("DiagnosticName", D.Name);
    Out.mapRequired("DiagnosticMessage", D.Main);
    Out.mapOptional("Notes", D.Notes);
    Out.mapRequired("Level", D.Level);
    Out.mapRequired("BuildDirectory", D.BuildDirectory);
  }
};

template <> struct MappingTraits<ttidy::Export> {
  static void mapping(IO &Out, ttidy::Export &E) {
    Out.mapRequired("MainSourceFile", E.MainFile);
    Out.mapRequired("Diagnostics", E.Diagnostics);
  }
};

} // namespace llvm::yaml

namespace ttidy {

/// In the file as it is saved, whose byte-order mark the lines leave out.
static uint64_t offsetOf(const Place &Where, SourceCache &Sources) {
  static constexpr StringLiteral Mark = "\xEF\xBB\xBF";
  ArrayRef<StringRef> Lines = Sources.lines(Where.File);
  if (Where.Line == 0 || Where.Line > Lines.size())
    return 0;
  auto Start = MemoryBuffer::getFileSlice(Where.File, Mark.size(), 0);
  return (Start && (*Start)->getBuffer() == Mark ? Mark.size() : 0) +
         (Lines[Where.Line - 1].data() - Lines.front().data()) +
         (Where.Column ? Where.Column - 1 : 0);
}

void printFixes(const Report &Outcome, const FormatContext &Context,
                raw_ostream &OS) {
  auto MessageAt = [&](const Place &Where, StringRef Text) {
    return Message{printable(Text), validUTF8(Where.File),
                   offsetOf(Where, Context.Sources)};
  };
  Export Document{validUTF8(Context.MainFile)};
  for (const ReportedFinding &F : Outcome.Findings) {
    Diagnostic Next{F.Rule,
                    MessageAt(F.Where, F.Message),
                    {},
                    F.IsError ? "Error" : "Warning",
                    validUTF8(Context.WorkingDirectory)};
    for (const Note &N : notesWithAdvice(F))
      Next.Notes.push_back(MessageAt(N.Where, N.Message));
    Document.Diagnostics.push_back(std::move(Next));
  }
  yaml::Output Out(OS);
  Out << Document;
}

} // namespace ttidy
