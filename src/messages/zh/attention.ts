import type { attention as english } from '../en/attention';
import { count, decimals, percent, quoted, tiny } from './format';
import { cited } from './stored-names';
import { pages } from './pages';

const decimal = (value: number): string => decimals(value, 2);

function finePercent(share: number): string {
  if (share < 0.0005) return '<0.1%';
  return share < 0.095 ? `${decimals(100 * share, 1)}%` : percent(share);
}

function magnitude(value: number): string {
  if (value < 0.001) return tiny(value);
  return value < 10 ? value.toPrecision(2) : count(value);
}

export const attention: typeof english = {
  ...pages.attention,
  intro: '按 → 键，从词元到输出，看一个词是怎样写出来的。再拖动一个权重，看看接下来会怎样。',
  decimal,
  finePercent,
  magnitude,
  sourceWord: (word, gloss) => `“${word}”${gloss && `（${gloss}）`}`,

  stages: {
    tokens: '词嵌入',
    project: 'Q、K、V',
    residual: '残差',
    feedForward: '前馈层',
    states: '状态',
    scores: '打分',
    softmax: 'Softmax',
    sum: '加权求和',
    update: '更新',
    output: '输出',
  },
  player: '解码步中的阶段',
  moment: (step, steps, stage) => `第 ${step} / ${steps} 步：${stage}`,

  diagram: {
    title: '这个词是怎样写出来的？',
    label: '展开的编码器和解码器，以及某一步的注意力',
    bottleneckLabel: '展开的编码器和解码器，二者只通过解码器的初始状态相连',
    rows: {
      source: '源句',
      embedding: '词嵌入',
      encoder: '编码器',
      scores: '分数',
      weights: '权重',
      context: '上下文',
      decoder: '解码器',
      written: '输出',
      candidates: '最可能',
    },
    query: '查询',
    masked: '已遮蔽',
    bottleneck: (size) => `瓶颈：${count(size)} 个数`,
    weightOn: (word, position) => `对“${word}”（位置 ${position}）的注意力`,
    choose: (word, probability) => `写出“${word}”（${finePercent(probability)}）`,
    stripKey: (shown) =>
      `每个方框是一个向量，竖条是其中至多 ${shown} 个分量：状态的范围从 −1 到 1，词嵌入已按比例缩放。`,
    ownWeightKey: '修改前的权重',
    givenKey: '你指定的词',
  },

  captions: {
    tokens: (tokens, size, fed) =>
      `源句的 ${count(tokens)} 个词元各变成 ${count(size)} 维的词嵌入，解码器的输入“${fed}”也是如此。`,
    states: (tokens, size) =>
      `编码器把 ${count(tokens)} 个词嵌入读成了各有 ${count(size)} 维的状态，并启动了解码器。`,
    bottleneck: (size) => `没有注意力时，解码器对源句的全部了解都来自 ${count(size)} 个数。`,
    scores: (source, score) =>
      `解码器的状态与编码器的每个状态逐一比较。${source}得分最高：${decimal(score)}。`,
    softmax: (source, weight) => `分数变成总和为 1 的权重。${source}分得 ${percent(weight)}。`,
    sum: (source, weight) =>
      `编码器的状态按这些权重混合成一个上下文向量，其中 ${percent(weight)} 来自${source}。`,
    allMasked: '所有源词都被遮蔽，所以权重全为 0，上下文向量也是 0。',
    update: (fed, withContext) =>
      `解码器根据上一个状态${withContext ? '、上下文向量' : ''}和“${fed}”更新状态。`,
    looked: (source, weight) => `把 ${percent(weight)} 的注意力放在${source}上时，`,
    output: (word, probability, forced, opening = '') =>
      `${opening}模型给${word}的概率是 ${finePercent(probability)}，${forced ? '而你让它写出这个词' : '于是写出这个词'}。`,
  },

  formulas: {
    title: '具体是哪些数？',
    position: (token, position) => `数值对应第 ${position} 个词元${token}。指向别的词元可查看它的数值。`,
    earlier: '前面的符号',
  },

  symbols: {
    position: '源句中的位置，从 1 数起',
    sourceToken: '该位置的词元：一个词，或词的一部分',
    fed: (step) => (step ? '解码器刚写出的词元' : 'START，因为还没有写出任何词'),
    tables: (size) => `学到的表，每个词元占一行，每行 ${count(size)} 个数`,
    embeddings: '这两个词元各自的那一行，称为词嵌入',
    taggedEmbeddings: {
      single: '这两个词元各自的那一行，称为词嵌入。源句的词嵌入连同规则标签一起读入',
      dual: '这两个词元各自的那一行，称为词嵌入。二者都连同规则标签的向量一起读入',
    },
    cell: '循环单元，每读入一个向量就更新一次状态',
    joined: '把几个向量首尾拼接',
    encoderState: (bidirectional, layers) =>
      `编码器在位置 j 的状态，${layers > 1 ? `由 ${layers} 层` : ''}${bidirectional ? '从两端' : '从左到右'}读入`,
    decoderState: (step) =>
      step ? `解码器在 ${step} 步之后的状态` : '解码器的初始状态，由编码器的最后状态得到',
    score: '分数：位置 j 与解码器的状态（即查询）有多匹配',
    matrix: '学到的矩阵',
    additive: '学到的两个矩阵和一个向量',
    tanh: '把每个数压缩到 −1 和 1 之间',
    dot: '把两个向量逐个分量相乘，再求和',
    weight: '注意力权重：位置 j 所占的份额',
    everyPosition: '依次取每个看得到的位置',
    unmasked: '依次取每个未被你遮蔽的位置',
    context: '上下文向量：编码器的状态按权重混合的结果',
    newState: '解码器的新状态',
    fedBack: (step) => (step ? '用来选出上一个词的向量' : '全为零，因为还没有选出任何词'),
    below: '顶层下面一层的新状态',
    readOut: '用来选出这个词的向量',
    outputWeights: '学到的矩阵和偏置。每个可写出的词元在 U 中占一行',
    softmax: '把分数变成总和为 1 的份额',
    probability: '写出的那个词元的概率',
  },

  headSymbols: {
    table: (size, scaled) =>
      `学到的表，每个词元占一行 ${size} 个数，即它的词嵌入${scaled ? `，这里乘以 √${size}` : ''}`,
    position: '表示词元所在位置的向量',
    firstState: '解码器在第一层之前的状态',
    input: (isPre) => `到达这个头时解码器的状态${isPre ? '，已归一化' : ''}`,
    encoded: '编码器在源句位置 j 的输出',
    earlier: '至今的词元中，位置 j 上那一个的 u',
    projections: (hasBias) => `这个头学到的矩阵${hasBias ? '。每次乘以矩阵之后还要加上偏置' : ''}`,
    rotations: '按这个词元的位置 t 和位置 j 所做的旋转',
    query: '查询：这个词元要找什么',
    key: '键：词元 j 凭什么被找到',
    value: '值：词元 j 交出什么',
    score: '分数：查询与第 j 个键逐个分量相乘，再求和',
    root: (size) => `d = ${size} 是键的维数。d 个乘积之和的波动是一个乘积的 √d 倍，除以它正好抵消`,
    distance: '为这个词元的位置 t 到 j 的距离学到的数',
    headOutput: '这个头的输出：各个值按权重混合的结果',
    aroundAttention: '解码器在这次注意力之前和之后的状态',
    merge: (heads) => `学到的矩阵，用来${heads > 1 ? `混合 ${heads} 个头的输出` : '投影这个头的输出'}`,
    norm: (rms) =>
      rms ? '把向量除以它的均方根，再乘以学到的增益' : '把向量变成均值 0、标准差 1，再做学到的缩放和平移',
    afterCross: '交叉注意力也加上去之后的状态',
    feedForward: (units) => `学到的矩阵，先变到 ${units} 个隐藏单元，再变回来`,
    relu: '把每个负数变成 0',
    smooth: '把每个负数平滑地推向 0',
    gate: '第三个矩阵，其结果逐个分量地乘进来',
    layerOutput: '离开这一层的状态',
    lastState: '最后一层之后的状态',
    vocabulary: '学到的矩阵，给每个可写出的词元打分',
  },

  views: {
    label: '实验',
    names: {
      whatif: '假如',
      forcing: '教师强制',
      gradient: '梯度',
      pair: '并排比较',
      sentences: '训练句子',
      order: '词序',
    },
  },

  padding: {
    heading: '成批计算为什么需要掩码？',
    intro: '关掉掩码，再把这一批加长：结果会随其他句子的长度而变。',
    title: '如果不遮住填充会怎样？',
    why: '网络一次学习许多句子。每句都用 PAD 填充到最长句的长度，掩码则标出哪些是真实的词元。',
    fitted: '为了得到这个长度，这里截短了其他句子，或重复了其中最长的一句。',
    mask: '填充掩码',
    switch: { on: '开启掩码', off: '关闭掩码' },
    longest: '最长的句子',
    tokens: (tokens) => `${count(tokens)} 个词元`,
    mates: '其他句子',
    matesHint: '同一批中的其他句子，每行一句',
    apply: '组成一批',
    tooMany: (mates, most) => `这一批有 ${count(mates)} 个其他句子，此视图最多接受 ${most} 个。`,
    grid: {
      title: '这一批句子',
      label: (rows, columns) => `一批 ${rows} 个句子，每句填充到 ${columns} 个词元`,
      position: '位置',
      sentence: '当前句子',
      mask: '它的掩码',
      mate: (row) => `句子 ${row}`,
    },
    outcomes: '三种译文',
    run: '计算方式',
    onPadding: '落在填充上的注意力占比',
    cases: { alone: '单独翻译', masked: '成批翻译，开启掩码', unmasked: '成批翻译，关闭掩码' },
    measures: (logProbability, share) =>
      `对数概率 ${decimal(logProbability)}${share === undefined ? '' : ` · ${share ? finePercent(share) : '0%'} 的注意力落在填充上`}`,
    noPadding: '这一批中没有更长的句子，所以当前句子没有需要遮住的填充。',
    hides: (pads) => `掩码遮住了 ${count(pads)} 个填充词元`,
    leaks: (pads, share) =>
      share === undefined
        ? `编码器读入了 ${count(pads)} 个填充词元`
        : `${finePercent(share)} 的注意力落在 ${count(pads)} 个填充词元上`,
    verdict(cause, isSame, alone, batched) {
      if (!isSame) return `${cause}，译文变了。`;
      return decimal(alone) === decimal(batched)
        ? `${cause}，译文与单独翻译时相同。`
        : `${cause}。用词没有变，但对数概率从 ${decimal(alone)} 变为 ${decimal(batched)}。`;
    },
    meaning: {
      recurrent:
        '关闭掩码后，编码器把每个 PAD 当作词读入，它的状态和解码器的初始状态随之改变；若有注意力，也能看到这些位置。',
      transformer:
        '关闭掩码后，编码器和交叉注意力的每个头都能看到每个 PAD，真实词元的状态也随之改变。因果掩码保持开启。',
    },
  },

  whatIf: {
    title: '假如它看的是别处，或换个开头呢？',
    hint: '把上图推进到“输出”，再拖动权重条（或选中后按 ↑、↓ 键），或点选另一个高概率的词。解码器会从你的改动处继续。',
    hintNoAttention:
      '把上图推进到“输出”，再点选另一个高概率的词，解码器会从那里继续。此模型没有可修改的注意力。',
    prefix: '指定译文的开头',
    applyPrefix: '继续解码',
    unknownWords: (words) => `模型不认识${quoted(words)}，所以在那里输入的是未登录词元。`,
    temperature: '注意力温度',
    mask: '遮蔽源词',
    maskWord: (word, position) => `遮蔽“${word}”（位置 ${position}）`,
    undo: '撤销全部改动',
    before: '原本的译文',
    after: '改动后的译文',
    nothingYet: '还没有任何改动。',
    nothingWritten: '（无输出）',
  },

  forcing: {
    title: '训练时看到什么？使用时又会怎样？',
    intro:
      '训练时，无论模型猜了什么，每一步的输入都是参考译文的前一个词。使用时输入的是它自己的猜测，所以一步出错可能连累后面各步。',
    reference: '参考译文',
    score: '打分',
    needsReference: '输入此句的正确译文，即可为它打分。',
    label: '参考译文的每个词元在教师强制和自由运行下的损失',
    runs: { forced: '教师强制', free: '自由运行' },
    rows: { reference: '参考', fed: '输入', guess: '猜测', loss: '损失' },
    mean: (tokens) => `${count(tokens)} 个词元的平均损失`,
    wrongKey: '与参考译文不同的猜测',
    agree: '模型猜中了参考译文的每个词，所以两种方式的输入相同，损失也相等。改写参考译文就能让它们分开。',
    part: (step, guess, wanted) =>
      `两种方式在第 ${step} 步之后分开：模型猜的是“${guess}”，而参考译文是“${wanted}”。`,
    respelt: '自由运行写出的仍是参考译文，只是子词切法不同。',
    cutOff: '参考译文还没结束，自由运行就达到了步数上限。',
  },

  gradient: {
    title: '注意力能说明一个词依赖什么吗？',
    intro:
      '梯度表示微调每个源词会让某个输出词的损失改变多少。注意力为梯度提供了通往远处词的捷径，但编码器的每个状态也包含相邻词的信息，所以两者未必一致。',
    label: '一个输出词在各源位置上的注意力和梯度',
    rows: { word: '输出词', attention: '注意力', share: '梯度', norm: '梯度范数' },
    key: '点击译文中的词可查看它的梯度。竖条是该位置在范数总和中的占比。这些是模型自己的译文，不含你的改动。',
    loss: (word, loss) => `“${word}”的损失是 ${magnitude(loss)}。`,
    samePeak: (source, share, weight) =>
      `两者的峰值都在${source}，它占梯度的 ${percent(share)}、注意力的 ${percent(weight)}。`,
    otherPeak: (source, share, looked, weight) =>
      `梯度的峰值在${source}，占 ${percent(share)}；注意力的峰值却在${looked}，占 ${percent(weight)}。`,
    noShortcut: (source, weakest, ratio) =>
      `没有注意力时，梯度只能沿状态链传播。它的峰值在${source}，到${weakest}只剩峰值的 ${finePercent(ratio)}。`,
    flat: '模型对这个词非常确定，梯度处处为 0。',
  },

  contrast: {
    label: '查看内容',
    modes: { step: '单步计算', contrast: '有无注意力对比', padding: '填充' },
    heading: '注意力带来了什么？',
    intro: '两个小模型用同样的数据、同样的方法训练，只有一处不同。给它们同一个句子，看各自保留了多少。',
    title: '句子的内容保留了多少？',
    tryLong: '试试中文长句',
    backToMine: '回到我的句子',
    onlyChinese: '无论当前是哪个模型，这两个小模型都只读中文。',
    top: '第一个模型',
    bottom: '第二个模型',
    names: {
      'zh-en-none': '无注意力',
      'zh-en-dot': '点积注意力',
      'zh-en-multiplicative': '乘性注意力',
      'zh-en-additive': '加性注意力',
      'zh-en-rules': '加性注意力加规则标签',
    },
    subjects: {
      'zh-en-none': '没有注意力',
      'zh-en-dot': '用点积注意力',
      'zh-en-multiplicative': '用乘性注意力',
      'zh-en-additive': '用加性注意力',
      'zh-en-rules': '带规则标签',
    },
    reference: '正确的译文',
    check: '标出各词',
    kept: (first, firstKept, second, secondKept, words) =>
      `正确译文有 ${words} 个词，${first}的模型写出了 ${firstKept} 个，${second}的模型写出了 ${secondKept} 个。`,
    same: '两个模型的译文相同。可以试试更长的句子。',
    sameWords: '两个模型的用词相同，只有标点或缩写不同。可以试试更长的句子。',
    measures: { kept: '其中被写出的词数', of: '它的词数', size: '那一个向量的维数' },
    parted: (words) =>
      `两个译文${words ? `的前 ${words} 个词相同，之后便不同了` : '从第一个词起就不同'}。输入正确的译文，看哪个保留得更多。`,
    noLookingBack: '它无法回看原文，对原文的全部了解都来自一个向量。',
    bottleneck: '所有源语言词都经过同一个向量',
    vector: (size) => `一个 ${size} 维向量`,
    method: (pairs, width) =>
      `两者都读中文，用 ${count(pairs)} 个句对训练，束宽为 ${width}。线越粗，注意力越大。`,
  },

  pair: {
    title: '两个句子或两个模型有何不同？',
    model: '第二个模型',
    sentence: '第二个句子',
    show: '比较',
    needsSecond: '请输入第二个句子，或选择第二个模型。',
    sides: { first: '第一个', second: '第二个' },
    side: (side, model) => `${side}（${model}）`,
    useNoAttention: (name) => `与没有注意力的${cited(name)}比较`,
    useShipped: '与没有注意力的小模型比较',
    noPlainModel: '要与没有注意力的模型比较，请把“注意力”设为“无”，训练后按“使用此模型”。前往',
    train: '“训练”页',
  },

  sentences: {
    title: '训练时它在哪里见过这些词？',
    hint: '在任意一侧选一个词。要选短语，可按住 Shift 键点击另一端，或设置词数。',
    length: '短语的词数',
    sides: { source: '源词', target: '输出词' },
    searching: '正在搜索语料…',
    notLoaded: (name, pairs) =>
      `此模型用${cited(name)}的 ${count(pairs)} 个句对训练，但它们尚未加载。要搜索它们，请用“更多”中的“使用自己的文件”打开其文件。前往`,
    borrow: (name) => `改为搜索${cited(name)}`,
    otherCorpus: (searched, trained, pairs) =>
      `这些句对来自${cited(searched)}，与此模型的训练数据（${cited(trained)}的 ${count(pairs)} 个句对）不同，模型未必见过它们。`,
    found: (total, pairs, phrase, other) =>
      `在${other ? `${cited(other)}中搜索的` : '此模型训练所用的'} ${count(pairs)} 个句对里，${total ? `有 ${count(total)} 个` : '没有一个'}包含“${phrase}”。`,
    shortest: (shown) => `下面是最短的 ${count(shown)} 个。`,
    more: '显示更多',
    columns: { source: '源句', target: '译文' },
  },
};
