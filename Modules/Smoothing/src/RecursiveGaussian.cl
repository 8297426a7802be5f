// ITK's recursive filter along lines, in its arithmetic: the sum of a causal and an anticausal recursion, in double.
// Follows Lines.cl.
//
// Neither recursion goes to memory. FindCheckpoints keeps the causal one's state between chunks. FilterChunks then
// walks backwards with the anticausal one, and computes the causal one again for each chunk. Where lines are too few to
// fill the device, the anticausal recursion gets checkpoints too, so that a line's segments can be filtered at once.

#define ORDER 4

// These two are the twins of itkcl::RecursiveCoefficients.
typedef struct
{
  double inputs[ORDER];
  double outputs[ORDER];
  double edge[ORDER];
} Weights;

typedef struct
{
  Weights causal;
  Weights anticausal;
} Coefficients;

// The latest input and output come first.
typedef struct
{
  double inputs[ORDER];
  double outputs[ORDER];
  double edgeTerms[ORDER];
} Recursion;

// At the end of a line whose sample is `edge`.
INLINE Recursion
StartRecursion(const Weights * weights, double edge)
{
  Recursion recursion;
  UNROLL for (int i = 0; i < ORDER; ++i)
  {
    recursion.inputs[i] = edge;
    recursion.outputs[i] = 0;
    recursion.edgeTerms[i] = edge * weights->edge[i];
  }
  return recursion;
}

INLINE void
Push(double history[ORDER], double value)
{
  UNROLL for (int i = ORDER - 1; i > 0; --i)
  {
    history[i] = history[i - 1];
  }
  history[0] = value;
}

// The next output. `age` is how many of the outputs before it lie within the line.
INLINE double
Advance(Recursion * recursion, const Weights * weights, int age)
{
  double forward;
  double feedback;
  UNROLL for (int i = 0; i < ORDER; ++i)
  {
    const double inputTerm = recursion->inputs[i] * weights->inputs[i];
    const double outputTerm = i < age ? recursion->outputs[i] * weights->outputs[i] : recursion->edgeTerms[i];
    forward = i == 0 ? inputTerm : forward + inputTerm;
    feedback = i == 0 ? outputTerm : feedback + outputTerm;
  }
  Push(recursion->outputs, forward - feedback);
  return recursion->outputs[0];
}

// Where output `i` is kept, of a recursion that has just passed `passedChunks` chunks: at least one, and not all.
INLINE long
CheckpointIndex(const Walker * walker, bool isAnticausal, int passedChunks, int i)
{
  const long row = (isAnticausal ? walker->lines.chunks - 1 : 0) + passedChunks - 1;
  return (row * ORDER + i) * walker->lines.count + walker->line;
}

// The first copy of the grid runs the causal recursion, and the second, if there is one, the anticausal.
kernel __attribute__((reqd_work_group_size(LINES_PER_GROUP, 1, 1))) void
FindCheckpoints(global const INPUT * restrict input,
                global double * restrict checkpoints,
                Lines        lines,
                Coefficients coefficients)
{
  local Exchange exchange;
  const Walker   walker = StartWalker(lines, &exchange);
  const bool     isAnticausal = walker.copy == 1;
  const Weights  weights = isAnticausal ? coefficients.anticausal : coefficients.causal;

  // An anticausal output's latest input is the sample after it.
  const int first = isAnticausal ? lines.chunks * CHUNK : 0;
  const int step = isAnticausal ? -1 : 1;
  int       age = isAnticausal ? lines.length - first : 0;

  INPUT requested[CHUNK];
  RequestChunk(&walker, &exchange, input, first, step, requested);
  Recursion recursion = StartRecursion(&weights, LoadSample(&walker, input, first));
  for (int passed = 1; passed < lines.chunks; ++passed, age += CHUNK)
  {
    INPUT samples[CHUNK];
    ReceiveChunk(&exchange, requested, samples);
    if (passed + 1 < lines.chunks)
    {
      RequestChunk(&walker, &exchange, input, first + passed * CHUNK * step, step, requested);
    }
    // With few lines, the time is the latency of this chain. Away from the edge it is spared the choice of terms.
    if (age >= ORDER)
    {
      UNROLL for (int k = 0; k < CHUNK; ++k)
      {
        Push(recursion.inputs, samples[k]);
        Advance(&recursion, &weights, ORDER);
      }
    }
    else
    {
      UNROLL for (int k = 0; k < CHUNK; ++k)
      {
        Push(recursion.inputs, samples[k]);
        Advance(&recursion, &weights, age + k);
      }
    }
    UNROLL for (int i = 0; i < ORDER; ++i)
    {
      if (HasOwnLine(&walker))
      {
        checkpoints[CheckpointIndex(&walker, isAnticausal, passed, i)] = recursion.outputs[i];
      }
    }
  }
}

// Sets a recursion to its state between two chunks. `latest` is the position of its latest input.
INLINE void
Resume(Recursion *    recursion,
       const Walker * walker,
       global const INPUT * restrict input,
       global const double * restrict checkpoints,
       bool isAnticausal,
       int  passedChunks,
       int  latest)
{
  UNROLL for (int i = 0; i < ORDER; ++i)
  {
    recursion->inputs[i] = LoadSample(walker, input, isAnticausal ? latest + i : latest - i);
    recursion->outputs[i] = passedChunks == 0 ? 0 : checkpoints[CheckpointIndex(walker, isAnticausal, passedChunks, i)];
  }
}

// Each copy of the grid filters one segment of the lines.
kernel __attribute__((reqd_work_group_size(LINES_PER_GROUP, 1, 1))) void
FilterChunks(global const INPUT * restrict input,
             global const double * restrict checkpoints,
             global OUTPUT * restrict output,
             ulong        outputOffset,
             Lines        lines,
             int          chunksPerSegment,
             Coefficients coefficients)
{
  local Exchange exchange;
  const Walker   walker = StartWalker(lines, &exchange);
  const int      firstChunk = walker.copy * chunksPerSegment;
  const int      endChunk = min(firstChunk + chunksPerSegment, lines.chunks);

  Recursion anticausal = StartRecursion(&coefficients.anticausal, LoadSample(&walker, input, lines.length - 1));
  Resume(&anticausal, &walker, input, checkpoints, true, lines.chunks - endChunk, endChunk * CHUNK);
  for (int chunk = endChunk - 1; chunk >= firstChunk; --chunk)
  {
    const int first = chunk * CHUNK;
    INPUT     requested[CHUNK];
    RequestChunk(&walker, &exchange, input, first, 1, requested);

    // Only the first chunk uses the edge, and there it is the sample that stands in for those before the chunk.
    Recursion causal = StartRecursion(&coefficients.causal, LoadSample(&walker, input, first - 1));
    Resume(&causal, &walker, input, checkpoints, false, chunk, first - 1);

    INPUT  samples[CHUNK];
    double sums[CHUNK];
    ReceiveChunk(&exchange, requested, samples);
    UNROLL for (int k = 0; k < CHUNK; ++k)
    {
      Push(causal.inputs, samples[k]);
      sums[k] = Advance(&causal, &coefficients.causal, chunk == 0 ? k : ORDER);
    }
    UNROLL for (int k = CHUNK - 1; k >= 0; --k)
    {
      sums[k] += Advance(&anticausal, &coefficients.anticausal, lines.length - 1 - first - k);
      Push(anticausal.inputs, samples[k]);
    }
    StoreChunk(&walker, &exchange, output + outputOffset, first, sums);
  }
}
