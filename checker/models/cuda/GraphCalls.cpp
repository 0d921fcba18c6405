// Stream capture and nodes, in the runtime and the driver.
#include "checker/models/cuda/Cuda.h"
#include "checker/models/cuda/Transfers.h"

namespace ttidy::analysis::models {
namespace {

auto kernelNode(Call &C, Value Parameters) {
  return [&C, Parameters](Term Stream) {
    using Node = layout::KernelNodeParams;
    launchWithArgumentArray(
        C,
        {axesAt(C, Parameters, layout::dim3::Axes, Node::Grid),
         axesAt(C, Parameters, layout::dim3::Axes, Node::Block), Stream},
        field(C, Parameters, Node::Function),
        field(C, Parameters, Node::Arguments));
  };
}

using NodeWork = std::function<void(Term Stream)>;

NodeWork transferNode(Call &C, NodeForm Form, llvm::ArrayRef<Value> Given) {
  return [&C, Form, Kept = llvm::to_vector(Given)](Term Stream) {
    transferForNode(C, Form, Kept, Stream);
  };
}

/// Empty for a kind that is not followed, or that can't be set.
NodeWork workOf(Call &C, int64_t Kind, Value Parameters) {
  using Node = layout::GraphNodeParams;
  if (Kind == Node::Kernel)
    return kernelNode(C, Parameters);
  if (Kind == Node::Copy)
    return transferNode(C, NodeForm::Box,
                        C.State.offset(Parameters, Node::BoxOfCopy));
  return Kind == Node::Fill ? transferNode(C, NodeForm::Fill, Parameters)
                            : nullptr;
}

Graphs::Nodes nodesAt(Call &C, Value Array, Value Count) {
  const std::optional<int64_t> Length =
      C.State.Terms.under(Count.Sym, C.State.Path)->asConstant();
  if (!Length || *Length > limit::PointerTargets)
    return std::nullopt;
  llvm::SmallVector<Value> Nodes;
  for (int64_t Index = 0; Index < *Length; ++Index)
    Nodes.push_back(field(C, Array, OutPointer[Index]));
  return Nodes;
}

/// The dependencies are the third argument, and their number follows them, or
/// the data of their edges.
Graphs::Nodes dependencies(Call &C) {
  const bool HasEdgeData =
      C.Arguments.size() > 4 && C.Arguments[3].Ty.Kind == ir::TypeKind::Pointer;
  return nodesAt(C, C[2], C[HasEdgeData ? 4 : 3]);
}

void addNode(Call &C, llvm::function_ref<void(Term)> Queue) {
  setField(C, C[0], OutPointer,
           C.state<Graphs>().addNode(C[1], dependencies(C), Queue));
}

void addChildNode(Call &C, Value Child) {
  addNode(C, [&](Term Stream) { C.state<Graphs>().launch(Child, Stream); });
}

auto addEventNode(Ordering::Kind What) {
  return [What](Call &C) {
    addNode(C, [&](Term Node) {
      C.state<Graphs>().enqueue(
          Node, [&State = C.State, What, Marker = C[4].Sym](Term Stream) {
            order(State, What, Stream, Marker);
          });
    });
  };
}

/// Its work is not followed, but its edges are.
void addOtherNode(Call &C) {
  const Graphs::Nodes After = dependencies(C);
  succeedWithGap(C);
  setField(C, C[0], OutPointer,
           C.state<Graphs>().addNode(C[1], After, [](Term) {}));
}

/// For the calls whose last argument describes a node of any kind. \p Apply
/// says whether it knows the kind.
auto byKindOfNode(bool (*Apply)(Call &, int64_t Kind, Value Parameters)) {
  return [Apply](Call &C) {
    using Node = layout::GraphNodeParams;
    const Value Given = C[C.Values.size() - 1];
    forEachConstant(C, field(C, Given, Node::Type).Sym, [&](int64_t Kind) {
      if (!Apply(C, Kind, C.State.offset(Given, Node::OfKind)))
        succeedWithGap(C);
    });
  };
}

bool addAnyNode(Call &C, int64_t Kind, Value Parameters) {
  if (const NodeWork Work = workOf(C, Kind, Parameters))
    addNode(C, Work);
  else if (Kind == layout::GraphNodeParams::Child)
    addChildNode(C, field(C, Parameters, OutPointer));
  else
    addOtherNode(C);
  return true;
}

/// The graph comes first, if it is named.
bool setAnyNode(Call &C, int64_t Kind, Value Parameters) {
  const NodeWork Work = workOf(C, Kind, Parameters);
  if (!Work)
    return false;
  const bool NamesGraph = C.Values.size() > 2;
  C.state<Graphs>().setNode(NamesGraph ? std::optional(C[0]) : std::nullopt,
                            C[NamesGraph ? 1 : 0], Work);
  return true;
}

void endCapture(Call &C) {
  Term Graph = C.state<Graphs>().endCapture(C.State.streamOf(C[0]));
  setField(C, C[1], OutPointer,
           Graph ? Graph : C.State.unknown(PointerType, Foreign).Sym);
}

void copyGraph(Call &C) {
  Term Copy = C.state<Graphs>().create();
  C.state<Graphs>().assign({Copy}, C[1]);
  setField(C, C[0], OutPointer, Copy);
}

} // namespace

void addGraphs(ModelTable &Table) {
  auto Add = [&](llvm::StringRef Name, const auto &Apply,
                 Role Kind = Role::UsesDevice) {
    for (const char *Prefix : {"cuda", "cu"})
      Table.add(Prefix + Name.str(), succeeding(Kind, Apply));
  };
  Add("StreamBeginCapture",
      [](Call &C) { C.state<Graphs>().beginCapture(C.State.streamOf(C[0])); });
  Add("StreamBeginCaptureToGraph", [](Call &C) {
    C.state<Graphs>().beginCapture(C.State.streamOf(C[0]), C[1],
                                   dependencies(C));
  });
  Add("StreamEndCapture", endCapture);
  Add("GraphCreate", [](Call &C) {
    setField(C, C[0], OutPointer, C.state<Graphs>().create());
  });
  Add(
      "GraphAddKernelNode", [](Call &C) { addNode(C, kernelNode(C, C[4])); },
      Role::Launches);
  Add("GraphAddChildGraphNode", [](Call &C) { addChildNode(C, C[4]); });
  Add("GraphAddEmptyNode", [](Call &C) { addNode(C, [](Term) {}); });
  constexpr std::tuple<NodeForm, const char *, const char *> TransferNodes[] = {
      {NodeForm::Box, "MemcpyNode", ""},
      {NodeForm::Bytes, "MemcpyNode", "1D"},
      {NodeForm::ToSymbol, "MemcpyNode", "ToSymbol"},
      {NodeForm::FromSymbol, "MemcpyNode", "FromSymbol"},
      {NodeForm::Fill, "MemsetNode", ""}};
  for (auto [Form, Kind, Suffix] : TransferNodes) {
    auto From = [Form](Call &C, size_t First) {
      return transferNode(
          C, Form, C.Values.drop_front(std::min(First, C.Values.size())));
    };
    const std::string Setter = std::string(Kind) + "SetParams" + Suffix;
    Add(std::string("GraphAdd") + Kind + Suffix,
        [From](Call &C) { addNode(C, From(C, 4)); });
    Add("Graph" + Setter, [From](Call &C) {
      C.state<Graphs>().setNode(std::nullopt, C[0], From(C, 1));
    });
    Add("GraphExec" + Setter,
        [From](Call &C) { C.state<Graphs>().setNode(C[0], C[1], From(C, 2)); });
  }
  Add("GraphAddEventRecordNode", addEventNode(Ordering::StreamRecordsEvent));
  Add("GraphAddEventWaitNode", addEventNode(Ordering::StreamWaitsForEvent));
  for (const char *Kind : {"HostNode", "MemAllocNode", "MemFreeNode"})
    Add(std::string("GraphAdd") + Kind, addOtherNode);
  Add("GraphAddDependencies", [](Call &C) {
    const Value Count = C[C.Values.size() - 1];
    C.state<Graphs>().addEdges(C[0], nodesAt(C, C[1], Count),
                               nodesAt(C, C[2], Count));
  });
  Add("GraphAddNode", byKindOfNode(addAnyNode));
  Add("GraphNodeSetParams", byKindOfNode(setAnyNode));
  Add("GraphExecNodeSetParams", byKindOfNode(setAnyNode));
  Add(
      "GraphKernelNodeSetParams",
      [](Call &C) {
        C.state<Graphs>().setNode(std::nullopt, C[0], kernelNode(C, C[1]));
      },
      Role::Launches);
  Add(
      "GraphExecKernelNodeSetParams",
      [](Call &C) {
        C.state<Graphs>().setNode(C[0], C[1], kernelNode(C, C[2]));
      },
      Role::Launches);
  for (const char *Name :
       {"GraphClone", "GraphInstantiate", "GraphInstantiateWithFlags",
        "GraphInstantiateWithParams"})
    Add(Name, copyGraph);
  Add("GraphExecUpdate", [](Call &C) {
    C.state<Graphs>().assign(C[0], C[1]);
    // Its reports begin with a zero when it succeeds.
    for (Value Report :
         C.Values.drop_front(std::min<size_t>(C.Values.size(), 2)))
      setField(C, Report, {0, IntType}, C.State.Terms.constant(0));
  });
  Add("GraphLaunch",
      [](Call &C) { C.state<Graphs>().launch(C[0], C.State.streamOf(C[1])); });
}

} // namespace ttidy::analysis::models
