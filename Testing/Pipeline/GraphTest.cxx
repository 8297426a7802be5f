#include "GraphNodes.h"
#include "Parity.h"
#include "Rounds.h"
#include "itkInPlaceImageFilter.h"
#include "itkcl/Settings.h"

#include <thread>

namespace itkcl::test
{
namespace
{
/** A seeded pipeline, twice: plainly with ITK's filters, and with device filters and all that a program can vary. */
template <typename TImage>
class Graph
{
public:
  Graph(const std::vector<NodeKind<TImage>> & kinds, std::uint64_t seed)
    : m_Random(seed)
    , m_Input(MakeImage<TImage>(RandomRegion(TImage::ImageDimension, 6000, m_Random),
                                m_Random.Flip() ? Pattern::Noise : Pattern::Patches,
                                m_Random))
  {
    RandomizeGeometry(*m_Input, m_Random);
    for (std::int64_t count = m_Random.Integer(2, 6); count > 0; --count)
    {
      this->AddNode(m_Random.Pick(kinds));
    }
    for (Node & node : m_Nodes)
    {
      this->Vary(node);
    }
  }

  testing::AssertionResult
  Check()
  try
  {
    {
      const ScopedMode mode(Mode::Off);
      std::for_each(m_Nodes.begin(), m_Nodes.end(), [](Node & node) { node.theirs->UpdateLargestPossibleRegion(); });
    }
    const ScopedMode                    mode(Mode::Auto);
    const Region                        whole = ToRegion(m_Input->GetLargestPossibleRegion());
    const DeviceRun::ScopedLargestPiece pieces(this->OneIn(3) ? whole.Count() / 3 + 1 : whole.Count());
    for (int update = 0; update < 2; ++update)
    {
      Region request = whole;
      for (unsigned int axis = 0; axis < AxisCount && this->OneIn(2); ++axis)
      {
        request.size[axis] = m_Random.Integer(1, whole.size[axis]);
        request.index[axis] += m_Random.Integer(0, whole.size[axis] - request.size[axis]);
      }
      m_Description += "\nrequest " + testing::PrintToString(request.index) + testing::PrintToString(request.size);
      UpdatePart<TImage>(*m_Nodes.back().ours, request);
      if (!ViewOf(*m_Nodes.back().ours->GetOutput()).region.Contains(request))
      {
        return testing::AssertionFailure() << "the request was not met in" << m_Description;
      }
      std::for_each(m_Nodes.begin(), m_Nodes.end(), [this](const Node & node) { this->Compare(node); });
      m_Random.Pick(m_Nodes).ours->Modified();
    }
    return m_Faults.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << m_Faults << m_Description;
  }
  catch (const itk::ExceptionObject & error)
  {
    return testing::AssertionFailure() << error.GetDescription() << m_Description;
  }

  int
  CountDeviceRuns() const
  {
    return std::count_if(m_Nodes.begin(), m_Nodes.end(), [](const Node & node) {
      return node.isOnDevice && StageOf(node.ours).RanOnDevice();
    });
  }

private:
  using Filter = typename NodeKind<TImage>::Filter;

  struct Node
  {
    typename Filter::Pointer ours;
    typename Filter::Pointer theirs;
    bool                     isOnDevice;
    std::int64_t             firstInput{}; ///< A node's number, or -1 for the image.
    int                      consumerCount{};
  };

  bool
  OneIn(int cases)
  {
    return m_Random.Integer(1, cases) == 1;
  }

  void
  AddNode(const NodeKind<TImage> & kind)
  {
    const auto make = [](Catalog::Creator create) {
      return typename Filter::Pointer(static_cast<Filter *>(create().get()));
    };
    const bool isOnDevice = !this->OneIn(4) || kind.IsUnsoundInItk();
    Node       node{ make(isOnDevice ? kind.entry->createDeviceFilter : kind.entry->createItkFilter),
                     make(kind.entry->createItkFilter),
                     isOnDevice };
    m_Description += "\n" + std::to_string(m_Nodes.size()) + ": " + node.ours->GetNameOfClass() + " of";

    // One input is the node before, so that every node is needed.
    const auto         last = static_cast<std::int64_t>(m_Nodes.size()) - 1;
    const std::int64_t chained = m_Random.Integer(0, kind.inputCount - 1);
    for (unsigned int input = 0; input < kind.inputCount; ++input)
    {
      const std::int64_t from = input == chained ? last : m_Random.Integer(m_LastShift, last);
      node.ours->SetInput(input, from < 0 ? m_Input.get() : m_Nodes[from].ours->GetOutput());
      node.theirs->SetInput(input, from < 0 ? m_Input.get() : m_Nodes[from].theirs->GetOutput());
      node.firstInput = input == 0 ? from : node.firstInput;
      if (from >= 0)
      {
        ++m_Nodes[from].consumerCount;
      }
      m_Description += " " + std::to_string(from);
    }
    Random same = m_Random;
    kind.configure(*node.theirs, same);
    kind.configure(*node.ours, m_Random);
    for (Filter * const filter : { node.ours.get(), node.theirs.get() })
    {
      filter->SetNumberOfWorkUnits(1);
      SetInPlace(*filter, false);
    }
    m_LastShift = kind.entry->filter == "Resample" ? last + 1 : m_LastShift;
    m_Nodes.push_back(node);
  }

  static void
  SetInPlace(Filter & filter, bool inPlace)
  {
    if (auto * const able = dynamic_cast<itk::InPlaceImageFilter<TImage, TImage> *>(&filter))
    {
      able->SetInPlace(inPlace);
    }
  }

  /** ITK itself cannot release or overwrite an image that has two consumers. */
  void
  Vary(Node & node)
  {
    node.ours->SetReleaseDataFlag(node.consumerCount == 1 && !this->OneIn(3));
    SetInPlace(*node.ours, node.firstInput >= 0 && m_Nodes[node.firstInput].consumerCount == 1 && this->OneIn(2));
    m_Description += node.ours->GetReleaseDataFlag() ? "\nreleases " + std::to_string(&node - m_Nodes.data()) : "";
    if (this->OneIn(6))
    {
      node.ours->AddObserver(itk::EndEvent(), [this, &node](const itk::EventObject &) { this->Compare(node); });
    }
    if (node.firstInput >= 0 && this->OneIn(6))
    {
      node.ours->AddObserver(itk::StartEvent(),
                             [this, &node](const itk::EventObject &) { this->Compare(m_Nodes[node.firstInput]); });
    }
  }

  /** Whatever pixels a program can reach must be right. */
  void
  Compare(const Node & node)
  {
    const HostImage ours = ViewOf(*node.ours->GetOutput());
    if (ours.pixels != nullptr)
    {
      if (const auto same = SamePixels(ours, ViewOf(*node.theirs->GetOutput()), ours.region); !same)
      {
        m_Faults += "node " + std::to_string(&node - m_Nodes.data()) + ": " + same.message() + ", in a buffer of " +
                    testing::PrintToString(ours.region.size) + "\n";
      }
    }
  }

  Random                   m_Random;
  typename TImage::Pointer m_Input;
  std::vector<Node>        m_Nodes;
  std::string              m_Description;
  std::string              m_Faults;

  /** No input may bypass this node: ITK fails where two branches ask one image for regions that do not nest. */
  std::int64_t m_LastShift{ -1 };
};

template <typename TImage>
void
CheckGraphs()
{
  const std::vector<NodeKind<TImage>> kinds = ListNodeKinds<TImage>();
  const int                           count = 100 * GetRounds();
  std::atomic<int>                    next{};
  std::atomic<int>                    deviceRuns{};
  std::vector<std::thread>            threads(std::max(std::thread::hardware_concurrency(), 2U));
  for (std::thread & thread : threads)
  {
    thread = std::thread([&] {
      for (int seed = next++; seed < count && !testing::Test::HasFailure(); seed = next++)
      {
        Graph<TImage> graph(kinds, seed);
        EXPECT_TRUE(graph.Check()) << "seed " << seed;
        deviceRuns += graph.CountDeviceRuns();
        CountCase();
      }
    });
  }
  std::for_each(threads.begin(), threads.end(), std::mem_fn(&std::thread::join));
  EXPECT_GT(deviceRuns, 2 * count);
  EXPECT_EQ(TheQueue().GetCounters().liveBytes, 0U);
}

TEST(RandomGraphs, OfBytesIn2D)
{
  CheckGraphs<Bytes2D>();
}

TEST(RandomGraphs, OfShortsIn3D)
{
  CheckGraphs<Shorts3D>();
}
} // namespace
} // namespace itkcl::test
