<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Per cent agreement</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohen&apos;s kappa</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Krippendorff&apos;s alpha</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet&apos;s AC1</translation>
    </message>
    <message>
        <source>No item has labels from two people.</source>
        <translation>没有任何条目同时有两个人的标签。</translation>
    </message>
    <message>
        <source>at least {share:g}% right, with 95% confidence</source>
        <translation>正确率至少为 {share:g}%（置信度 95%）</translation>
    </message>
    <message>
        <source>Only {count:,} unchecked labels are that sure, so review them one by one.</source>
        <translation>达到该把握的未核对标签只有 {count:,} 个，请逐条审核。</translation>
    </message>
    <message>
        <source>Check the whole sample first.</source>
        <translation>请先核对完整个样本。</translation>
    </message>
    <message>
        <source>Give the colleague&apos;s name, which must differ from yours.</source>
        <translation>请填写同事的名字，且不能与你的相同。</translation>
    </message>
    <message>
        <source>it exists already, and a project never replaces a file; choose another name</source>
        <translation>该文件已存在，而项目不会覆盖任何文件；请换一个名字</translation>
    </message>
    <message>
        <source>There is nothing to put in the copy.</source>
        <translation>没有可以放入副本的条目。</translation>
    </message>
    <message>
        <source>it is this very project</source>
        <translation>这就是当前项目本身</translation>
    </message>
    <message>
        <source>its items or labels are of another kind than this project&apos;s</source>
        <translation>它的条目或标签与本项目不是同一类</translation>
    </message>
    <message>
        <source>Merged {labels:,} decisions and {items:,} new items. People disagree on {disputed:,} items.</source>
        <translation>已合并 {labels:,} 条判断和 {items:,} 个新条目。有 {disputed:,} 个条目存在分歧。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A blind copy shows no model&apos;s labels.</source>
        <translation>盲标副本不显示模型的标签。</translation>
    </message>
    <message>
        <source>This model&apos;s labels are not the project&apos;s.</source>
        <translation>该模型的标签与本项目不符。</translation>
    </message>
    <message>
        <source>Added {added:,} items; {known:,} were there already; {labelled:,} came with a label.</source>
        <translation>新增 {added:,} 个条目；{known:,} 个已存在；{labelled:,} 个自带标签。</translation>
    </message>
    <message>
        <source>{summary} These labels are not the project&apos;s, and stay in their column: {others}</source>
        <translation>{summary} 以下标签不属于本项目，仍保留在原来的列中：{others}</translation>
    </message>
    <message>
        <source>a project needs at least two labels</source>
        <translation>项目至少需要两个标签</translation>
    </message>
    <message>
        <source>&quot;{label}&quot; is not one of this project&apos;s labels</source>
        <translation>“{label}”不是本项目的标签</translation>
    </message>
    <message>
        <source>it has no labels; a table needs a column &quot;label&quot;</source>
        <translation>其中没有标签；表格需要有“label”列</translation>
    </message>
    <message>
        <source>Label at least {least} items first.</source>
        <translation>请先标注至少 {least} 个条目。</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Labelled by people</source>
        <translation>已人工标注</translation>
    </message>
    <message>
        <source>Accepted after an audit</source>
        <translation>抽检后接受</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>People disagree</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>With a colleague</source>
        <translation>已交给同事</translation>
    </message>
    <message>
        <source>The audit&apos;s sample</source>
        <translation>抽检样本</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>最没把握的在前</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Model against people</source>
        <translation>模型与人工不一致的在前</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>抽检后接受</translation>
    </message>
    <message>
        <source>person</source>
        <translation>人工</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>the model is larger than the limit of 1 GB</source>
        <translation>模型超过 1 GB 的上限</translation>
    </message>
    <message>
        <source>it was made by a newer version of learnerapp; please update</source>
        <translation>它由更新版本的 learnerapp 创建，请升级</translation>
    </message>
    <message>
        <source>this model is for {found}, not {wanted}</source>
        <translation>该模型用于 {found}，而不是 {wanted}</translation>
    </message>
    <message>
        <source>it is damaged, or not a learnerapp model</source>
        <translation>文件已损坏，或不是 learnerapp 的模型</translation>
    </message>
    <message>
        <source>contraction</source>
        <translation>缩略形式</translation>
    </message>
    <message>
        <source>idiom</source>
        <translation>习语</translation>
    </message>
    <message>
        <source>informal word</source>
        <translation>非正式用词</translation>
    </message>
    <message>
        <source>filler</source>
        <translation>填充词</translation>
    </message>
    <message>
        <source>set phrase of talk</source>
        <translation>口语套话</translation>
    </message>
    <message>
        <source>phrasal verb</source>
        <translation>短语动词</translation>
    </message>
    <message>
        <source>vague wording</source>
        <translation>模糊说法</translation>
    </message>
    <message>
        <source>intensifier</source>
        <translation>强调词</translation>
    </message>
    <message>
        <source>personal pronoun</source>
        <translation>人称代词</translation>
    </message>
    <message>
        <source>direct question</source>
        <translation>直接提问</translation>
    </message>
    <message>
        <source>exclamation</source>
        <translation>感叹</translation>
    </message>
    <message>
        <source>formal linking word</source>
        <translation>正式连接词</translation>
    </message>
    <message>
        <source>formal wording</source>
        <translation>正式措辞</translation>
    </message>
    <message>
        <source>passive</source>
        <translation>被动语态</translation>
    </message>
    <message>
        <source>abstract noun</source>
        <translation>抽象名词</translation>
    </message>
    <message>
        <source>long word</source>
        <translation>长词</translation>
    </message>
    <message>
        <source>relative clause</source>
        <translation>定语从句</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判断</translation>
    </message>
    <message>
        <source>Fits both, leans spoken</source>
        <translation>两者皆可，偏口语</translation>
    </message>
    <message>
        <source>Fits both, leans written</source>
        <translation>两者皆可，偏书面语</translation>
    </message>
    <message>
        <source>Spoken</source>
        <translation>口语</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>书面语</translation>
    </message>
    <message>
        <source>in the Chinese</source>
        <translation>中文里的</translation>
    </message>
    <message>
        <source>everyday wording</source>
        <translation>日常措辞</translation>
    </message>
    <message>
        <source>wording typical of prose</source>
        <translation>书面常见措辞</translation>
    </message>
    <message>
        <source>long words</source>
        <translation>用词较长</translation>
    </message>
    <message>
        <source>short words</source>
        <translation>用词较短</translation>
    </message>
    <message>
        <source>a long sentence</source>
        <translation>句子较长</translation>
    </message>
    <message>
        <source>a short sentence</source>
        <translation>句子较短</translation>
    </message>
    <message>
        <source>This does not look like English. For another language, train your own model from labelled transcripts.</source>
        <translation>这看起来不是英语。如需处理其他语言，请用已标注的转写稿训练自己的模型。</translation>
    </message>
    <message>
        <source>This is too short: it has {words} words, and {least} are needed.</source>
        <translation>文本太短：只有 {words} 个词，至少需要 {least} 个。</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>当面交谈</translation>
    </message>
    <message>
        <source>A spontaneous conversation in one place</source>
        <translation>同处一地的即兴对话</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>访谈</translation>
    </message>
    <message>
        <source>A research or life-story interview, not broadcast</source>
        <translation>研究访谈或口述史访谈，不用于播出</translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>A spontaneous telephone call</source>
        <translation>即兴的电话交谈</translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>谈判</translation>
    </message>
    <message>
        <source>Bargaining over a deal</source>
        <translation>就交易讨价还价</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>讨论</translation>
    </message>
    <message>
        <source>A broadcast interview, discussion or debate</source>
        <translation>播出的采访、讨论或辩论</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>会议</translation>
    </message>
    <message>
        <source>A political or work meeting, or a hearing</source>
        <translation>政治会议、工作会议或听证会</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>A lesson, with teacher and pupils</source>
        <translation>有师生互动的课</translation>
    </message>
    <message>
        <source>Live commentary</source>
        <translation>现场解说</translation>
    </message>
    <message>
        <source>Events told as they happen, as in sport</source>
        <translation>边发生边讲述，如体育解说</translation>
    </message>
    <message>
        <source>News report</source>
        <translation>新闻报道</translation>
    </message>
    <message>
        <source>A report or reportage on one story</source>
        <translation>围绕一个事件的报道或特写</translation>
    </message>
    <message>
        <source>News</source>
        <translation>新闻</translation>
    </message>
    <message>
        <source>A news bulletin</source>
        <translation>新闻简报</translation>
    </message>
    <message>
        <source>Commentary</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>A broadcast column, review or opinion</source>
        <translation>播出的专栏、评介或观点</translation>
    </message>
    <message>
        <source>Ceremony</source>
        <translation>典礼</translation>
    </message>
    <message>
        <source>A ceremonial speech or sermon</source>
        <translation>典礼致辞或布道</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲座</translation>
    </message>
    <message>
        <source>A lecture or talk</source>
        <translation>讲课或演讲</translation>
    </message>
    <message>
        <source>Read speech</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>A text read aloud</source>
        <translation>朗读的文本</translation>
    </message>
    <message>
        <source>dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>monologue</source>
        <translation>独白</translation>
    </message>
    <message>
        <source>private</source>
        <translation>私下</translation>
    </message>
    <message>
        <source>public</source>
        <translation>公开</translation>
    </message>
    <message>
        <source>spontaneous</source>
        <translation>即兴</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>有准备</translation>
    </message>
    <message>
        <source>words in short turns</source>
        <translation>短话轮中的词</translation>
    </message>
    <message>
        <source>words in turns of middling length</source>
        <translation>中等话轮中的词</translation>
    </message>
    <message>
        <source>words in long turns</source>
        <translation>长话轮中的词</translation>
    </message>
    <message>
        <source>length of turns</source>
        <translation>话轮长度</translation>
    </message>
    <message>
        <source>main speaker&apos;s share</source>
        <translation>主要说话人的占比</translation>
    </message>
    <message>
        <source>other speakers&apos; shares</source>
        <translation>其他说话人的占比</translation>
    </message>
    <message>
        <source>number of speakers</source>
        <translation>说话人数</translation>
    </message>
    <message>
        <source>back and forth between two</source>
        <translation>两人之间的来回</translation>
    </message>
    <message>
        <source>words repeated at once</source>
        <translation>紧接着重复的词</translation>
    </message>
    <message>
        <source>words and phrases that come back</source>
        <translation>反复出现的词语</translation>
    </message>
    <message>
        <source>length of words</source>
        <translation>词长</translation>
    </message>
    <message>
        <source>changes in how personal it is</source>
        <translation>人称色彩的起伏</translation>
    </message>
    <message>
        <source>There are no words to judge.</source>
        <translation>没有可以判断的词。</translation>
    </message>
    <message>
        <source>There is only Chinese here. The verdict is about English, so add the English sentence.</source>
        <translation>这里只有中文。判断针对的是英文，请补上英文句子。</translation>
    </message>
    <message>
        <source>This does not look like English.</source>
        <translation>这看起来不是英语。</translation>
    </message>
    <message>
        <source>This is too long for one sentence: the limit is 10,000 characters.</source>
        <translation>作为一个句子太长了：上限是 10,000 个字符。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}，第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>access is denied; it may be read-only, or open in another program</source>
        <translation>无法访问；它可能是只读的，或正被其他程序打开</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>该文件夹是只读的</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>it has no lines of speech, which start with * and a speaker&apos;s code</source>
        <translation>其中没有话语行（以 * 和说话人代码开头）</translation>
    </message>
    <message>
        <source>it has no column {name}; its columns are {names}</source>
        <translation>没有 {name} 这一列；现有的列是 {names}</translation>
    </message>
    <message>
        <source>the English could be in any of the columns {names}; choose one with --english-column</source>
        <translation>英文可能在 {names} 中的任何一列；请用 --english-column 指定</translation>
    </message>
    <message>
        <source>no column holds English or Chinese text</source>
        <translation>没有哪一列含有英文或中文</translation>
    </message>
    <message>
        <source>the row has more cells than the header; put quotes around text that holds a separator</source>
        <translation>该行的单元格比表头多；含分隔符的文本请加上引号</translation>
    </message>
    <message>
        <source>a quotation mark is not closed, or text follows it within the cell</source>
        <translation>引号没有闭合，或单元格内引号后还有文字</translation>
    </message>
    <message>
        <source>it is not valid JSON ({detail})</source>
        <translation>不是有效的 JSON（{detail}）</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be text</source>
        <translation>“{key}”必须是文本</translation>
    </message>
    <message>
        <source>a record must be an object with &quot;en&quot;</source>
        <translation>每条记录必须是含“en”的对象</translation>
    </message>
    <message>
        <source>&quot;turns&quot; must be a list of objects with &quot;text&quot;</source>
        <translation>“turns”必须是由含“text”的对象组成的列表</translation>
    </message>
    <message>
        <source>a sheet reaches to cell {cell}, past the limit of 50 million cells</source>
        <translation>有工作表延伸到单元格 {cell}，超过 5000 万个单元格的上限</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>文件有密码保护</translation>
    </message>
    <message>
        <source>it is damaged, protected by a password, or not what its name says</source>
        <translation>文件已损坏、有密码保护，或内容与扩展名不符</translation>
    </message>
    <message>
        <source>it has {lines} lines, but {other} has {others}</source>
        <translation>它有 {lines} 行，而 {other} 有 {others} 行</translation>
    </message>
    <message>
        <source>it mixes text encodings, or is damaged; save it again as UTF-8</source>
        <translation>文件混用了多种编码或已损坏；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is damaged, or not what its name says</source>
        <translation>文件已损坏，或内容与扩展名不符</translation>
    </message>
    <message>
        <source>this kind of file is not supported; save it as DOCX or plain text</source>
        <translation>不支持这种文件；请另存为 DOCX 或纯文本</translation>
    </message>
    <message>
        <source>archives are nested more than three deep</source>
        <translation>压缩包嵌套超过三层</translation>
    </message>
    <message>
        <source>it has no text</source>
        <translation>其中没有文本</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>文件超过 {size} MB 的上限</translation>
    </message>
    <message>
        <source>it is a binary file, not text</source>
        <translation>这是二进制文件，不是文本</translation>
    </message>
    <message>
        <source>the line is longer than the limit of 30 million characters</source>
        <translation>该行超过 3000 万个字符的上限</translation>
    </message>
    <message>
        <source>unpacked, it is past the limit of 2 GB or 200,000 files</source>
        <translation>解压后超过 2 GB 或 20 万个文件的上限</translation>
    </message>
    <message>
        <source>the folder has no files</source>
        <translation>文件夹里没有文件</translation>
    </message>
    <message>
        <source>it has no subtitles with times</source>
        <translation>其中没有带时间的字幕</translation>
    </message>
    <message>
        <source>a word&apos;s line must have ten columns, with tabs between them</source>
        <translation>每个词的那一行必须有十列，以制表符分隔</translation>
    </message>
    <message>
        <source>it ends too soon; it may be cut off</source>
        <translation>文件提前结束，可能不完整</translation>
    </message>
    <message>
        <source>a cell can hold 32,767 characters; export as CSV or JSON Lines</source>
        <translation>一个单元格最多容纳 32,767 个字符；请导出为 CSV 或 JSON Lines</translation>
    </message>
    <message>
        <source>its extension names no format; use .csv, .xlsx, .jsonl or .html</source>
        <translation>无法从扩展名判断格式；请用 .csv、.xlsx、.jsonl 或 .html</translation>
    </message>
    <message>
        <source>it defines XML entities, which are not expanded</source>
        <translation>其中定义了 XML 实体，本程序不会展开</translation>
    </message>
    <message>
        <source>it is not well-formed XML</source>
        <translation>不是格式正确的 XML</translation>
    </message>
    <message>
        <source>No item has labels from two people. Write a copy for a colleague, and merge it back.</source>
        <translation>没有任何条目同时有两个人的标签。请给同事生成副本，再合并回来。</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>全部标签</translation>
    </message>
    <message>
        <source>{count:,} items have labels from two or more of: {people}. In brackets are 95% intervals.</source>
        <translation>{count:,} 个条目有以下至少两人的标签：{people}。括号内为 95% 置信区间。</translation>
    </message>
    <message>
        <source>One person \ the other</source>
        <translation>一人 \ 另一人</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Settle the disagreements</source>
        <translation>裁定分歧</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>任意把握</translation>
    </message>
    <message>
        <source>Under 60%</source>
        <translation>低于 60%</translation>
    </message>
    <message>
        <source>60% to 90%</source>
        <translation>60% 至 90%</translation>
    </message>
    <message>
        <source>90% or more</source>
        <translation>90% 及以上</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意标签</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Sentences: spoken, both or written</source>
        <translation>句子：口语、两者皆可或书面语</translation>
    </message>
    <message>
        <source>Transcripts: 14 settings</source>
        <translation>转写稿：14 种场景</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Optional, with commas between them</source>
        <translation>可不填；用逗号分隔</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>A project is one file. Every action is saved in it at once.</source>
        <translation>一个项目就是一个文件，每步操作都会立即保存。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Your own labels</source>
        <translation>自定义标签</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>One turn on each line: the speaker, a tab, and the words.</source>
        <translation>每行一个话轮：说话人、制表符、话语。</translation>
    </message>
    <message>
        <source>Mend what was misread.</source>
        <translation>修正读错的内容。</translation>
    </message>
    <message>
        <source>Correct the text</source>
        <translation>修正文本</translation>
    </message>
    <message>
        <source>Colleague&apos;s name</source>
        <translation>同事的名字</translation>
    </message>
    <message>
        <source>Blind: without the model&apos;s labels or anyone else&apos;s</source>
        <translation>盲标：不含模型或其他人的标签</translation>
    </message>
    <message>
        <source>Give the whole project, or a share of what is left. You both label the overlap, which measures your agreement.</source>
        <translation>可以交出整个项目，或剩余条目的一部分。重叠部分由你们两人都标注，用来衡量一致性。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Copy for a colleague</source>
        <translation>给同事的副本</translation>
    </message>
    <message>
        <source>{count:,} unchecked labels are that sure. A flawless sample would show: {claim}.</source>
        <translation>有 {count:,} 个未核对的标签达到该把握。若样本全对，则{claim}。</translation>
    </message>
    <message>
        <source>You check a random sample of the model&apos;s surest labels. The rest can then be accepted, with a bound on how many are right.</source>
        <translation>从模型最有把握的标签中随机抽样，由你核对。之后可以接受其余的标签，并得到正确率的下限。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>抽检</translation>
    </message>
    <message>
        <source>At least this sure</source>
        <translation>最低把握</translation>
    </message>
    <message>
        <source>Size of the sample</source>
        <translation>样本大小</translation>
    </message>
    <message>
        <source>The {count:,} items that are listed</source>
        <translation>当前列出的 {count:,} 个条目</translation>
    </message>
    <message>
        <source>All {count:,} items</source>
        <translation>全部 {count:,} 个条目</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>A table or a report</source>
        <translation>表格或报告</translation>
    </message>
    <message>
        <source>Each item goes out with its final label, and where that label came from.</source>
        <translation>每个条目都会连同最终标签及其来源一起导出。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>{key}  {label}</source>
        <translation>{key}  {label}</translation>
    </message>
    <message>
        <source>Nothing is listed. Import files, or change the filters.</source>
        <translation>列表为空。请导入文件，或更改筛选条件。</translation>
    </message>
    <message>
        <source>Model: {label}, {share:.0%} sure</source>
        <translation>模型：{label}，把握 {share:.0%}</translation>
    </message>
    <message>
        <source>The model labels everything. You check the least sure items first, audit the rest, and retrain.</source>
        <translation>模型先标注全部内容。你先核对最没把握的条目，抽检其余部分，再重新训练。</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Label a corpus</source>
        <translation>标注语料</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Added in the window</source>
        <translation>在窗口中添加</translation>
    </message>
    <message>
        <source>Labelling…</source>
        <translation>正在标注…</translation>
    </message>
    <message>
        <source>Accept (Space)</source>
        <translation>接受 (空格)</translation>
    </message>
    <message>
        <source>Skip (S)</source>
        <translation>跳过 (S)</translation>
    </message>
    <message>
        <source>Back (B)</source>
        <translation>上一条 (B)</translation>
    </message>
    <message>
        <source>Flag (F)</source>
        <translation>标记 (F)</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>备注 (N)</translation>
    </message>
    <message>
        <source>Correct (C)</source>
        <translation>修正 (C)</translation>
    </message>
    <message>
        <source>✓ a person&apos;s label; ≈ accepted after an audit; ≠ people disagree; ⚑ flagged. Grey is the model&apos;s.</source>
        <translation>✓ 人工标签；≈ 抽检后接受；≠ 有分歧；⚑ 已标记。灰色为模型的标签。</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>转写稿</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note goes out with the item when it is exported.</source>
        <translation>导出时，备注会随条目一起导出。</translation>
    </message>
    <message>
        <source>The project now uses “{name}”. Undo goes back to the model before.</source>
        <translation>项目现在使用“{name}”。撤销即可回到之前的模型。</translation>
    </message>
    <message>
        <source>Labelled {count:,} items.</source>
        <translation>已标注 {count:,} 个条目。</translation>
    </message>
    <message>
        <source>Accepted {count:,} labels.</source>
        <translation>已接受 {count:,} 个标签。</translation>
    </message>
    <message>
        <source>Saved {count:,} items as {path}</source>
        <translation>已将 {count:,} 个条目保存为 {path}</translation>
    </message>
    <message>
        <source>Annotation project</source>
        <translation>标注项目</translation>
    </message>
    <message>
        <source>labelling</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>flagging</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>the note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>the correction</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>the import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>the change of model</source>
        <translation>更换模型</translation>
    </message>
    <message>
        <source>the merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>the sharing</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>the audit</source>
        <translation>抽检</translation>
    </message>
    <message>
        <source>the acceptance</source>
        <translation>批量接受</translation>
    </message>
    <message>
        <source>the change of name</source>
        <translation>更改名字</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Accept the rest</source>
        <translation>接受其余标签</translation>
    </message>
    <message>
        <source>Show the sample</source>
        <translation>显示样本</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Project…</source>
        <translation>项目…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Retrain…</source>
        <translation>重新训练…</translation>
    </message>
    <message>
        <source>Audit…</source>
        <translation>抽检…</translation>
    </message>
    <message>
        <source>Wait for the project&apos;s present work to end, or cancel it.</source>
        <translation>请等待项目当前的任务结束，或将其取消。</translation>
    </message>
    <message>
        <source>Audit: {checked} of {size} checked.</source>
        <translation>抽检：已核对 {checked} / {size}。</translation>
    </message>
    <message>
        <source>The model was right on {right} of {size}. Its labels are {claim}.</source>
        <translation>{size} 个样本中模型对了 {right} 个。其标签的{claim}。</translation>
    </message>
    <message>
        <source>{done:,} of {size:,} done</source>
        <translation>已完成 {done:,} / {size:,}</translation>
    </message>
    <message>
        <source>{done} · {pace:.0f} a minute</source>
        <translation>{done} · 每分钟 {pace:.0f} 条</translation>
    </message>
    <message>
        <source>Redone: {step}</source>
        <translation>已重做：{step}</translation>
    </message>
    <message>
        <source>Undone: {step}</source>
        <translation>已撤销：{step}</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Labels that you give from now on carry this name.</source>
        <translation>此后你给出的标签都会署这个名字。</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Write a copy for a colleague…</source>
        <translation>给同事生成副本…</translation>
    </message>
    <message>
        <source>Merge copies…</source>
        <translation>合并副本…</translation>
    </message>
    <message>
        <source>Working as {name}…</source>
        <translation>当前标注人：{name}…</translation>
    </message>
    <message>
        <source>Something went wrong. Your text is kept, and you can go on working.</source>
        <translation>出了点问题。你的文本已保留，可以继续使用。</translation>
    </message>
    <message>
        <source>Pair automatically</source>
        <translation>自动配对</translation>
    </message>
    <message>
        <source>English, then its Chinese</source>
        <translation>英文在前，中文在后</translation>
    </message>
    <message>
        <source>Chinese, then its English</source>
        <translation>中文在前，英文在后</translation>
    </message>
    <message>
        <source>Two blocks, in the same order</source>
        <translation>上下两段，顺序相同</translation>
    </message>
    <message>
        <source>One row for each line</source>
        <translation>每行一条</translation>
    </message>
    <message>
        <source>Ignore the Chinese</source>
        <translation>忽略中文</translation>
    </message>
    <message>
        <source>Paste or type English sentences, with or without their Chinese. You can also drop files here.</source>
        <translation>粘贴或输入英文句子，带不带中文都可以。也可以把文件拖到这里。</translation>
    </message>
    <message>
        <source>Text to check</source>
        <translation>要检查的文本</translation>
    </message>
    <message>
        <source>How the text is laid out</source>
        <translation>文本的排列方式</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ 收藏</translation>
    </message>
    <message>
        <source>Keep in the example bank</source>
        <translation>保存到例句库</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the chosen rows, for a spreadsheet</source>
        <translation>复制所选的行，可粘贴到电子表格</translation>
    </message>
    <message>
        <source>Spoken or written?</source>
        <translation>口语还是书面语？</translation>
    </message>
    <message>
        <source>Paste a sentence to see whether it sounds like conversation or like prose, and which words make it so.</source>
        <translation>粘贴一个句子，看看它像交谈还是像文章，以及是哪些词造成的。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试试示例</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>{listed:,} of {size:,}</source>
        <translation>{listed:,} / {size:,}</translation>
    </message>
    <message>
        <source>same row</source>
        <translation>同一行</translation>
    </message>
    <message>
        <source>same line</source>
        <translation>同一行内</translation>
    </message>
    <message>
        <source>next line</source>
        <translation>相邻行</translation>
    </message>
    <message>
        <source>two blocks</source>
        <translation>上下两段</translation>
    </message>
    <message>
        <source>paragraph</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>How the Chinese was matched with the English. If it is wrong, choose the layout above.</source>
        <translation>中文与英文是怎样配对的。如果不对，请在上方选择排列方式。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>From 1 (clearly spoken) to 5 (clearly written)</source>
        <translation>从 1（明显是口语）到 5（明显是书面语）</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Scores, from 1 (spoken) to 5 (written)</source>
        <translation>得分：1（口语）到 5（书面语）</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Open it again.</source>
        <translation>文件在打开之后有改动，请重新打开。</translation>
    </message>
    <message>
        <source>Text, tables, subtitles and transcripts</source>
        <translation>文本、表格、字幕和转写稿</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Report as a web page</source>
        <translation>网页报告</translation>
    </message>
    <message>
        <source>Report as PDF</source>
        <translation>PDF 报告</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删去</translation>
    </message>
    <message>
        <source>{words}   → {score:.1f}</source>
        <translation>{words}   → {score:.1f}</translation>
    </message>
    <message>
        <source>Apply it. The number is the score that the sentence would then get.</source>
        <translation>采用这条建议。数字是修改后句子的得分。</translation>
    </message>
    <message>
        <source>Quoted speech is left as it is.</source>
        <translation>引语保持原样。</translation>
    </message>
    <message>
        <source>Put the cursor in a sentence to see its suggestions. Grammar is not checked.</source>
        <translation>把光标放到句子里即可查看建议。本程序不检查语法。</translation>
    </message>
    <message>
        <source>One wording</source>
        <translation>一种说法</translation>
    </message>
    <message>
        <source>Another wording</source>
        <translation>另一种说法</translation>
    </message>
    <message>
        <source>Type two ways of saying the same thing.</source>
        <translation>输入同一个意思的两种说法。</translation>
    </message>
    <message>
        <source>They are about equally formal.</source>
        <translation>两者的正式程度差不多。</translation>
    </message>
    <message>
        <source>The left one is nearer to writing.</source>
        <translation>左边的更接近书面语。</translation>
    </message>
    <message>
        <source>The right one is nearer to writing.</source>
        <translation>右边的更接近书面语。</translation>
    </message>
    <message>
        <source>{outcome} ({left:.1f} and {right:.1f})</source>
        <translation>{outcome}（{left:.1f} 和 {right:.1f}）</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>写作</translation>
    </message>
    <message>
        <source>Write or paste an essay, a letter or a speech here.</source>
        <translation>在这里写下或粘贴作文、书信或演讲稿。</translation>
    </message>
    <message>
        <source>Look up “{words}”</source>
        <translation>查询“{words}”</translation>
    </message>
    <message>
        <source>Map of the draft</source>
        <translation>全文概览</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>作文</translation>
    </message>
    <message>
        <source>The class&apos;s most common wordings</source>
        <translation>全班最常见的措辞</translation>
    </message>
    <message>
        <source>Open a folder of essays…</source>
        <translation>打开作文文件夹…</translation>
    </message>
    <message>
        <source>One row for each essay, and the wordings that most of the class should change.</source>
        <translation>每篇作文一行，并列出班上最多人需要修改的措辞。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>A draft can have a million characters. Use Check for more.</source>
        <translation>草稿最多一百万个字符。更长的文本请用“检查”页。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Furthest from the aim</source>
        <translation>离目标最远的句子</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写稿</translation>
    </message>
    <message>
        <source>Compare two wordings</source>
        <translation>比较两种说法</translation>
    </message>
    <message>
        <source>A class&apos;s essays</source>
        <translation>全班作文</translation>
    </message>
    <message>
        <source>{words:,} words · ● {spoken} spoken · ■ {written} written</source>
        <translation>{words:,} 词 · ● 口语 {spoken} 句 · ■ 书面语 {written} 句</translation>
    </message>
    <message>
        <source>This takes the place of your draft. Undo (Ctrl+Z) brings the draft back until you close the window.</source>
        <translation>这会替换你的草稿。关闭窗口之前，可以用撤销（Ctrl+Z）找回原稿。</translation>
    </message>
    <message>
        <source>Replace the draft</source>
        <translation>替换草稿</translation>
    </message>
    <message>
        <source>a PDF can hold 5,000 items; filter the list, or export a web page</source>
        <translation>PDF 最多容纳 5,000 个条目；请筛选列表，或导出为网页</translation>
    </message>
    <message>
        <source>The work stopped unexpectedly. Memory may have run out.</source>
        <translation>任务意外中止，可能是内存不足。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{title} {done:,}</source>
        <translation>{title} {done:,}</translation>
    </message>
    <message>
        <source>Li et al.: sentences, Tables 1 to 3</source>
        <translation>Li 等：句子，表 1 至表 3</translation>
    </message>
    <message>
        <source>Shi et al.: settings, Tables II and III</source>
        <translation>Shi 等：场景，表 II 和表 III</translation>
    </message>
    <message>
        <source>Per cent. A is accuracy, P precision and R recall; C is the 10-fold closed test, O the open test on a fifth of the data or your test file; S is spoken, W written.</source>
        <translation>单位为百分比。A 为准确率，P 为精确率，R 为召回率；C 为十折封闭测试，O 为在五分之一的数据或你的测试文件上的开放测试；S 为口语，W 为书面语。</translation>
    </message>
    <message>
        <source>Per cent, on a random split and on folds that keep each family of sources whole. Below is the confusion matrix of the best feature set on the random split.</source>
        <translation>单位为百分比，分别为随机划分和按来源家族划分的结果。下方是随机划分下最佳特征集的混淆矩阵。</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>set</source>
        <translation>特征集</translation>
    </message>
    <message>
        <source>features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>bundled model</source>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>our recipe</source>
        <translation>本程序的方法</translation>
    </message>
    <message>
        <source>accuracy (random)</source>
        <translation>准确率（随机）</translation>
    </message>
    <message>
        <source>macro recall (random)</source>
        <translation>宏召回率（随机）</translation>
    </message>
    <message>
        <source>accuracy (families)</source>
        <translation>准确率（按家族）</translation>
    </message>
    <message>
        <source>macro recall (families)</source>
        <translation>宏召回率（按家族）</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Files need a column “label” or “setting”. A folder needs a folder for each label.</source>
        <translation>文件需要有“label”或“setting”列；文件夹里需要每个标签各有一个子文件夹。</translation>
    </message>
    <message>
        <source>Run on…</source>
        <translation>选择数据并运行…</translation>
    </message>
    <message>
        <source>People&apos;s labels in the open project</source>
        <translation>当前项目中的人工标签</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Training files, and then a test file…</source>
        <translation>先选训练文件，再选测试文件…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Sentences: bundled model</source>
        <translation>句子：内置模型</translation>
    </message>
    <message>
        <source>Sentences: the method of Li et al.</source>
        <translation>句子：Li 等的方法</translation>
    </message>
    <message>
        <source>Transcripts: bundled model</source>
        <translation>转写稿：内置模型</translation>
    </message>
    <message>
        <source>Transcripts: the method of Shi et al.</source>
        <translation>转写稿：Shi 等的方法</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>模型说明</translation>
    </message>
    <message>
        <source>Use on the other pages</source>
        <translation>用于其他页面</translation>
    </message>
    <message>
        <source>Use in the project</source>
        <translation>用于当前项目</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>各页面</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>The papers&apos; experiments</source>
        <translation>论文实验</translation>
    </message>
    <message>
        <source>Open a project on the Annotate page first.</source>
        <translation>请先在“标注”页打开一个项目。</translation>
    </message>
    <message>
        <source>Old against new</source>
        <translation>新旧对比</translation>
    </message>
    <message>
        <source>Items whose label would change</source>
        <translation>标签会改变的条目</translation>
    </message>
    <message>
        <source>Switch the project to the new model</source>
        <translation>让项目改用新模型</translation>
    </message>
    <message>
        <source>The bundled model is moved towards people&apos;s labels in the open project. The old model is kept.</source>
        <translation>以内置模型为起点，向当前项目中的人工标签调整。旧模型会保留。</translation>
    </message>
    <message>
        <source>Retraining…</source>
        <translation>正在重新训练…</translation>
    </message>
    <message>
        <source>Trained on {labels:,} labels. Accuracy on {tested:,} of them, which neither model had learnt from:</source>
        <translation>已用 {labels:,} 个标签训练。在两个模型都没学过的 {tested:,} 个标签上的准确率：</translation>
    </message>
    <message>
        <source>The label would change on {count:,} of {size:,} unchecked items:</source>
        <translation>{size:,} 个未核对条目中，有 {count:,} 个的标签会改变：</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>More than one column could be the English. Which should be judged?</source>
        <translation>不止一列可能是英文。要判断哪一列？</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>Choose a column…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>全部列出</translation>
    </message>
    <message>
        <source>{count} files could not be read. The first: {cause}</source>
        <translation>有 {count} 个文件无法读取。第一个：{cause}</translation>
    </message>
    <message>
        <source>More than one column could be the English.</source>
        <translation>不止一列可能是英文。</translation>
    </message>
    <message>
        <source>Sentence length: the number of words. Spoken sentences tend to be shorter.</source>
        <translation>句长：句子的词数。口语句子通常较短。</translation>
    </message>
    <message>
        <source>Average syllable number: syllables for each word. Speech prefers short words.</source>
        <translation>平均音节数：每个词的音节数。口语偏爱短词。</translation>
    </message>
    <message>
        <source>Flesch-Kincaid grade: 0.39 × SL + 11.8 × ASN − 15.59, roughly the school year needed to read it.</source>
        <translation>Flesch-Kincaid 年级：0.39 × SL + 11.8 × ASN − 15.59，大致相当于读懂它所需的年级。</translation>
    </message>
    <message>
        <source>short</source>
        <translation>短</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>long</source>
        <translation>长</translation>
    </message>
    <message>
        <source>mixed words</source>
        <translation>长短适中</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>容易</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>all other terms</source>
        <translation>其余各项</translation>
    </message>
    <message>
        <source>SL and ASN</source>
        <translation>SL 和 ASN</translation>
    </message>
    <message>
        <source>Pulls towards spoken</source>
        <translation>使判断偏向口语</translation>
    </message>
    <message>
        <source>Pulls towards written</source>
        <translation>使判断偏向书面语</translation>
    </message>
    <message>
        <source>{remark}  {weight}</source>
        <translation>{remark}  {weight}</translation>
    </message>
    <message>
        <source>{meaning} Usual in speech: {a:g} to {b:g} (upper band). Usual in writing: {c:g} to {d:g} (lower band). On the right is what it adds to the score; F-K&apos;s part is that of SL and ASN together.</source>
        <translation>{meaning}口语中通常为 {a:g} 到 {b:g}（上方色带），书面语中通常为 {c:g} 到 {d:g}（下方色带）。右侧是它对得分的贡献；F-K 的贡献即 SL 与 ASN 之和。</translation>
    </message>
    <message>
        <source>What weighed most</source>
        <translation>影响最大的因素</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计指标</translation>
    </message>
    <message>
        <source>This judges style only. It does not check grammar or the translation.</source>
        <translation>这里只判断语体，不检查语法或翻译。</translation>
    </message>
    <message>
        <source>It is at home in conversation and in writing.</source>
        <translation>它在交谈和写作中都很自然。</translation>
    </message>
    <message>
        <source>{share:.0%} sure</source>
        <translation>把握 {share:.0%}</translation>
    </message>
    <message>
        <source>Score {score:.1f}, from 1 (clearly spoken) to 5 (clearly written)</source>
        <translation>得分 {score:.1f}，范围从 1（明显是口语）到 5（明显是书面语）</translation>
    </message>
    <message>
        <source>spoken</source>
        <translation>口语</translation>
    </message>
    <message>
        <source>written</source>
        <translation>书面语</translation>
    </message>
    <message>
        <source>usually {low} to {high}</source>
        <translation>通常为 {low} 到 {high}</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>无法计算</translation>
    </message>
    <message>
        <source>{words} words: {share:.0%} of the sentences</source>
        <translation>{words} 个词：占句子的 {share:.0%}</translation>
    </message>
    <message>
        <source>Ranked settings</source>
        <translation>场景排序</translation>
    </message>
    <message>
        <source>Compare with the usual range of</source>
        <translation>与哪种场景的常见范围比较</translation>
    </message>
    <message>
        <source>Sentence lengths</source>
        <translation>句长分布</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Sentence lengths (the marks are what is usual)</source>
        <translation>句长分布（横线为常见水平）</translation>
    </message>
    <message>
        <source>Speakers: share of the words, and of spoken and written sentences</source>
        <translation>说话人：词数占比，以及口语句和书面语句的比例</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{share:.0%}  ● {spoken:.0%}  ■ {written:.0%}</source>
        <translation>{share:.0%}  ● {spoken:.0%}  ■ {written:.0%}</translation>
    </message>
    <message>
        <source>Share of the words; ● spoken sentences; ■ written sentences</source>
        <translation>词数占比；● 口语句；■ 书面语句</translation>
    </message>
    <message>
        <source>Why {best}, and not {rival}</source>
        <translation>为什么是{best}，而不是{rival}</translation>
    </message>
    <message>
        <source>Click to see its places in the text</source>
        <translation>点击查看它在文中的位置</translation>
    </message>
    <message>
        <source>The bundled model is used. {cause}</source>
        <translation>已改用内置模型。{cause}</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>已保存为 {path}</translation>
    </message>
    <message>
        <source>Star, to keep in the example bank</source>
        <translation>收藏到例句库</translation>
    </message>
    <message>
        <source>Add to the draft</source>
        <translation>加入草稿</translation>
    </message>
    <message>
        <source>Add to the annotation project</source>
        <translation>加入标注项目</translation>
    </message>
    <message>
        <source>For each million words</source>
        <translation>每百万词中的次数</translation>
    </message>
    <message>
        <source>Chinese (CC-CEDICT): {meanings}</source>
        <translation>中文（CC-CEDICT）：{meanings}</translation>
    </message>
    <message>
        <source>Syllables: {count}</source>
        <translation>音节数：{count}</translation>
    </message>
    <message>
        <source>in speech</source>
        <translation>口语中</translation>
    </message>
    <message>
        <source>in writing</source>
        <translation>书面语中</translation>
    </message>
    <message>
        <source>More written:</source>
        <translation>更书面的说法：</translation>
    </message>
    <message>
        <source>More spoken:</source>
        <translation>更口语的说法：</translation>
    </message>
    <message>
        <source>Any register</source>
        <translation>任意语体</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>任意长度</translation>
    </message>
    <message>
        <source>Up to 7 words</source>
        <translation>7 词以内</translation>
    </message>
    <message>
        <source>8 to 15 words</source>
        <translation>8 到 15 词</translation>
    </message>
    <message>
        <source>16 words or more</source>
        <translation>16 词及以上</translation>
    </message>
    <message>
        <source>Any F-K</source>
        <translation>任意 F-K</translation>
    </message>
    <message>
        <source>F-K under 4</source>
        <translation>F-K 低于 4</translation>
    </message>
    <message>
        <source>F-K 4 to 9</source>
        <translation>F-K 4 到 9</translation>
    </message>
    <message>
        <source>F-K 9 or more</source>
        <translation>F-K 9 及以上</translation>
    </message>
    <message>
        <source>Look up a word or phrase, in English or Chinese</source>
        <translation>查询单词或短语，中英文均可</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>语体</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>句集</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>See how often a word is used in speech and in writing, and what is said in its place.</source>
        <translation>看看一个词在口语和书面语中各有多常用，以及可以换成什么说法。</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>查一个词</translation>
    </message>
    <message>
        <source>Try “a lot of”</source>
        <translation>试试“a lot of”</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>所有句集</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>the first {count}</source>
        <translation>前 {count} 条</translation>
    </message>
    <message>
        <source>Remove the star</source>
        <translation>取消收藏</translation>
    </message>
    <message>
        <source>Backup of the bank and the progress</source>
        <translation>例句库和学习进度的备份</translation>
    </message>
    <message>
        <source>The study file is damaged. It is kept as {path}, and a new one is started. You can restore a backup.</source>
        <translation>学习文件已损坏。它已另存为 {path}，并新建了一个文件。你可以从备份恢复。</translation>
    </message>
    <message>
        <source>Words and examples</source>
        <translation>单词与例句</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>My bank…</source>
        <translation>我的例句库…</translation>
    </message>
    <message>
        <source>Star up to 2,000 sentences at a time. A whole file can be imported on the Study page.</source>
        <translation>一次最多收藏 2,000 个句子。整个文件可以在“学习”页导入。</translation>
    </message>
    <message>
        <source>Starred {count:,} new sentences. They are on the Study page.</source>
        <translation>新收藏了 {count:,} 个句子，可在“学习”页查看。</translation>
    </message>
    <message>
        <source>Added {count:,} sentences to the bank.</source>
        <translation>已向例句库添加 {count:,} 个句子。</translation>
    </message>
    <message>
        <source>Remove “{name}” from the bank? Starred sentences stay.</source>
        <translation>从例句库中移除“{name}”？已收藏的句子会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation>已移除“{name}”。</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message>
        <source>Text for Anki</source>
        <translation>Anki 文本</translation>
    </message>
    <message>
        <source>Saved {count:,} notes as {path}</source>
        <translation>已将 {count:,} 条笔记保存为 {path}</translation>
    </message>
    <message>
        <source>Restored. What was here before is kept as {path}</source>
        <translation>已恢复。原来的内容保存在 {path}</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Import sentences…</source>
        <translation>导入句子…</translation>
    </message>
    <message>
        <source>Remove “{name}”…</source>
        <translation>移除“{name}”…</translation>
    </message>
    <message>
        <source>Export stars and mistakes for Anki…</source>
        <translation>把收藏和错题导出到 Anki…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>sentence opener</source>
        <translation>句首用语</translation>
    </message>
    <message>
        <source>overall style</source>
        <translation>整体风格</translation>
    </message>
    <message>
        <source>Is this spoken or written English?</source>
        <translation>这是口语还是书面语？</translation>
    </message>
    <message>
        <source>You are talking with a friend. Which wording fits?</source>
        <translation>你正在和朋友聊天。哪种说法合适？</translation>
    </message>
    <message>
        <source>You are writing an essay, a notice or a formal letter. Which wording fits?</source>
        <translation>你正在写作文、通知或正式信函。哪种说法合适？</translation>
    </message>
    <message>
        <source>This is meant for conversation. Which word does not fit?</source>
        <translation>这句话用于交谈。哪个词不合适？</translation>
    </message>
    <message>
        <source>This is meant for formal writing. Which word does not fit?</source>
        <translation>这句话用于正式写作。哪个词不合适？</translation>
    </message>
    <message>
        <source>Start a round</source>
        <translation>开始一轮</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Right answers, by kind of wording</source>
        <translation>各类措辞的正确率</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 答对了</translation>
    </message>
    <message>
        <source>✗ Not quite</source>
        <translation>✗ 不太对</translation>
    </message>
    <message>
        <source>Better:</source>
        <translation>更好的说法：</translation>
    </message>
    <message>
        <source>In writing:</source>
        <translation>书面语：</translation>
    </message>
    <message>
        <source>In speech:</source>
        <translation>口语：</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{count} 题答对 {right} 题</translation>
    </message>
    <message>
        <source>Question {at} of {count}</source>
        <translation>第 {at} 题，共 {count} 题</translation>
    </message>
    <message>
        <source>Ten short questions. Mistakes come back until you know them.</source>
        <translation>十道小题。错题会反复出现，直到你掌握为止。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Mistakes due for review: {count}</source>
        <translation>待复习的错题：{count}</translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation>复制所选行</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>{setting}, {share:.0%} sure. Click to read this part.</source>
        <translation>{setting}，把握 {share:.0%}。点击阅读这一段。</translation>
    </message>
    <message>
        <source>{clue}: it does not occur.</source>
        <translation>{clue}：文中没有出现。</translation>
    </message>
    <message>
        <source>{clue}: {at} of {count}</source>
        <translation>{clue}：第 {at} 处，共 {count} 处</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>转写稿</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>What kind of talk is this?</source>
        <translation>这是哪种场合的谈话？</translation>
    </message>
    <message>
        <source>Open, drop or paste transcripts or subtitles. Each gets one of 14 settings, with the evidence.</source>
        <translation>打开、拖入或粘贴转写稿或字幕。每份都会得到 14 种场景之一，并附上依据。</translation>
    </message>
    <message>
        <source>Try the samples</source>
        <translation>试试示例</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Pasted text {number}</source>
        <translation>粘贴的文本 {number}</translation>
    </message>
    <message>
        <source>Copy a transcript first: the clipboard has no text.</source>
        <translation>请先复制一份转写稿：剪贴板里没有文本。</translation>
    </message>
    <message>
        <source>Check its sentences</source>
        <translation>检查其中的句子</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Switch the language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Larger text	Ctrl++</source>
        <translation>放大文字	Ctrl++</translation>
    </message>
    <message>
        <source>Smaller text	Ctrl+-</source>
        <translation>缩小文字	Ctrl+-</translation>
    </message>
    <message>
        <source>Your text could not be saved. {cause}</source>
        <translation>你的文本未能保存。{cause}</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>Aim: formal writing</source>
        <translation>目标：正式写作</translation>
    </message>
    <message>
        <source>Aim: conversation</source>
        <translation>目标：日常交谈</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>作文</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>措辞</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Natural in conversation, and out of place in formal writing</source>
        <translation>交谈中很自然，放在正式写作中不合适</translation>
    </message>
    <message>
        <source>At home in conversation and in writing</source>
        <translation>在交谈和写作中都很自然</translation>
    </message>
    <message>
        <source>Natural in writing, and stiff in conversation</source>
        <translation>写作中很自然，说出来显得生硬</translation>
    </message>
    <message>
        <source>{number}. {label}</source>
        <translation>{number}. {label}</translation>
    </message>
    <message>
        <source>Fits both</source>
        <translation>两者皆可</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>.</source>
        <translation>。</translation>
    </message>
    <message>
        <source>True \ answer</source>
        <translation>实际 \ 判断</translation>
    </message>
    <message>
        <source>Top terms</source>
        <translation>权重最高的词项</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>局限</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Settings of transcripts</source>
        <translation>转写稿的场景</translation>
    </message>
    <message>
        <source>Turn-taking</source>
        <translation>话轮交替</translation>
    </message>
    <message>
        <source>Kinds of word</source>
        <translation>词语类别</translation>
    </message>
    <message>
        <source>Top words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Tag patterns</source>
        <translation>词性模式</translation>
    </message>
    <message>
        <source>Use of words</source>
        <translation>用词特点</translation>
    </message>
    <message>
        <source>Mean sentence length, in words.</source>
        <translation>平均句长，以词计。</translation>
    </message>
    <message>
        <source>Single occurrence word ratio: words used only once, as a share of all. It falls as a text grows.</source>
        <translation>单次词比例：只出现一次的词占总词数的比例。文本越长，该值越低。</translation>
    </message>
    <message>
        <source>Function word ratio: pronouns, articles, prepositions and the like, as a share of all words.</source>
        <translation>功能词比例：代词、冠词、介词等占总词数的比例。</translation>
    </message>
    <message>
        <source>There is no punctuation, so SL and F-K count utterances or cues.</source>
        <translation>没有标点，因此 SL 和 F-K 按话语或字幕条计算。</translation>
    </message>
    <message>
        <source>There are no sentence ends or short utterances, so SL and F-K are not available.</source>
        <translation>既没有句末标点，也没有较短的话语，因此无法计算 SL 和 F-K。</translation>
    </message>
    <message>
        <source>conjunction</source>
        <translation>连词</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数词</translation>
    </message>
    <message>
        <source>determiner</source>
        <translation>限定词</translation>
    </message>
    <message>
        <source>preposition</source>
        <translation>介词</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>形容词</translation>
    </message>
    <message>
        <source>comparative</source>
        <translation>比较级</translation>
    </message>
    <message>
        <source>superlative</source>
        <translation>最高级</translation>
    </message>
    <message>
        <source>modal</source>
        <translation>情态动词</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>名词</translation>
    </message>
    <message>
        <source>plural noun</source>
        <translation>复数名词</translation>
    </message>
    <message>
        <source>name</source>
        <translation>专有名词</translation>
    </message>
    <message>
        <source>pronoun</source>
        <translation>代词</translation>
    </message>
    <message>
        <source>possessive</source>
        <translation>物主代词</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副词</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>小品词</translation>
    </message>
    <message>
        <source>interjection</source>
        <translation>感叹词</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>present verb</source>
        <translation>现在时动词</translation>
    </message>
    <message>
        <source>past verb</source>
        <translation>过去时动词</translation>
    </message>
    <message>
        <source>-ing verb</source>
        <translation>-ing 动词</translation>
    </message>
    <message>
        <source>past participle</source>
        <translation>过去分词</translation>
    </message>
    <message>
        <source>wh-word</source>
        <translation>疑问词</translation>
    </message>
    <message>
        <source>words of agreement</source>
        <translation>表示同意</translation>
    </message>
    <message>
        <source>greetings</source>
        <translation>问候</translation>
    </message>
    <message>
        <source>thanks</source>
        <translation>致谢</translation>
    </message>
    <message>
        <source>exclamations</source>
        <translation>惊叹</translation>
    </message>
    <message>
        <source>talk of calling</source>
        <translation>谈及通话</translation>
    </message>
    <message>
        <source>service phrases</source>
        <translation>服务用语</translation>
    </message>
    <message>
        <source>offers and prices</source>
        <translation>出价与价格</translation>
    </message>
    <message>
        <source>wants and needs</source>
        <translation>愿望与需求</translation>
    </message>
    <message>
        <source>meeting procedure</source>
        <translation>会议程序</translation>
    </message>
    <message>
        <source>joint planning</source>
        <translation>共同计划</translation>
    </message>
    <message>
        <source>classroom words</source>
        <translation>课堂用语</translation>
    </message>
    <message>
        <source>explaining</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>life story</source>
        <translation>人生经历</translation>
    </message>
    <message>
        <source>probing questions</source>
        <translation>追问</translation>
    </message>
    <message>
        <source>talk of the show</source>
        <translation>谈及节目</translation>
    </message>
    <message>
        <source>politics</source>
        <translation>政治</translation>
    </message>
    <message>
        <source>reporting verbs</source>
        <translation>转述动词</translation>
    </message>
    <message>
        <source>citing sources</source>
        <translation>引述来源</translation>
    </message>
    <message>
        <source>incidents</source>
        <translation>突发事件</translation>
    </message>
    <message>
        <source>days of the week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>months</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>the present moment</source>
        <translation>当下</translation>
    </message>
    <message>
        <source>pointing words</source>
        <translation>指示词</translation>
    </message>
    <message>
        <source>sport</source>
        <translation>体育</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>times and distances</source>
        <translation>时间与距离</translation>
    </message>
    <message>
        <source>honouring</source>
        <translation>致敬</translation>
    </message>
    <message>
        <source>faith</source>
        <translation>信仰</translation>
    </message>
    <message>
        <source>ideals</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>论辩</translation>
    </message>
    <message>
        <source>reviewing</source>
        <translation>评介</translation>
    </message>
    <message>
        <source>narration</source>
        <translation>叙事</translation>
    </message>
    <message>
        <source>home and food</source>
        <translation>家庭与饮食</translation>
    </message>
    <message>
        <source>hedges</source>
        <translation>模糊限制语</translation>
    </message>
    <message>
        <source>swearing</source>
        <translation>粗话</translation>
    </message>
    <message>
        <source>places and weather</source>
        <translation>地点与天气</translation>
    </message>
    <message>
        <source>casual opinions</source>
        <translation>随口发表看法</translation>
    </message>
    <message>
        <source>scripture</source>
        <translation>经文</translation>
    </message>
    <message>
        <source>trade</source>
        <translation>贸易</translation>
    </message>
    <message>
        <source>introducing a voice</source>
        <translation>引出他人的话</translation>
    </message>
    <message>
        <source>the main speaker&apos;s own words</source>
        <translation>主要说话人特有的用词</translation>
    </message>
    <message>
        <source>spread of SL</source>
        <translation>句长的离散程度</translation>
    </message>
    <message>
        <source>other word</source>
        <translation>其他词</translation>
    </message>
    <message>
        <source>rarely: {clue}</source>
        <translation>很少出现：{clue}</translation>
    </message>
    <message>
        <source>{best}, or {second}</source>
        <translation>{best}，或{second}</translation>
    </message>
    <message>
        <source>Broadly: {kinds}.</source>
        <translation>大体上属于：{kinds}。</translation>
    </message>
    <message>
        <source>it is also an input, so it is not overwritten; choose another name</source>
        <translation>它同时也是输入文件，因此不会被覆盖；请换一个名字</translation>
    </message>
    <message>
        <source>it is open in another window or command; close it there first</source>
        <translation>它已在另一个窗口或命令中打开；请先在那里关闭</translation>
    </message>
    <message>
        <source>it is damaged, or not a file of this kind; it was left as it is</source>
        <translation>文件已损坏，或不是这类文件；未对它做任何改动</translation>
    </message>
    <message>
        <source>the disk is full; the last action was not saved, and all before it is safe</source>
        <translation>磁盘已满；最后一步操作未保存，之前的内容都完好</translation>
    </message>
    <message>
        <source>the disk failed or is full; the last action was not saved, and all before it is safe</source>
        <translation>磁盘出错或已满；最后一步操作未保存，之前的内容都完好</translation>
    </message>
    <message>
        <source>it is read-only; copy it to a folder of your own</source>
        <translation>它是只读的；请复制到你自己的文件夹</translation>
    </message>
    <message>
        <source>it cannot be opened; the file or its folder may be read-only</source>
        <translation>无法打开；文件或所在文件夹可能是只读的</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Starter pairs (model-written)</source>
        <translation>入门句对（由模型编写）</translation>
    </message>
    <message>
        <source>These sentences are in the bank already, as &quot;{name}&quot;.</source>
        <translation>这些句子已在例句库中，名为“{name}”。</translation>
    </message>
    <message>
        <source>it is the file that is in use, not a backup</source>
        <translation>这是正在使用的文件，不是备份</translation>
    </message>
    <message>
        <source>Too rare to say</source>
        <translation>太少见，无法判断</translation>
    </message>
    <message>
        <source>Mostly spoken</source>
        <translation>主要用于口语</translation>
    </message>
    <message>
        <source>More common in speech</source>
        <translation>口语中更常见</translation>
    </message>
    <message>
        <source>Mostly written</source>
        <translation>主要用于书面语</translation>
    </message>
    <message>
        <source>More common in writing</source>
        <translation>书面语中更常见</translation>
    </message>
    <message>
        <source>At home in both</source>
        <translation>两者都常用</translation>
    </message>
    <message>
        <source>no labels were found; give a column &quot;label&quot; or &quot;setting&quot;, or a folder for each label</source>
        <translation>没有找到标签；请提供“label”或“setting”列，或为每个标签建一个文件夹</translation>
    </message>
    <message>
        <source>there is only one label, &quot;{label}&quot;; at least two are needed</source>
        <translation>只有“{label}”一个标签；至少需要两个</translation>
    </message>
    <message>
        <source>too few examples: &quot;{label}&quot; has {count}, and each label needs {least}</source>
        <translation>样例太少：“{label}”只有 {count} 个，每个标签至少需要 {least} 个</translation>
    </message>
    <message>
        <source>a model with labels of your own can learn from 30,000 items at most</source>
        <translation>使用自定义标签的模型最多可从 30,000 个条目中学习</translation>
    </message>
    <message>
        <source>training needs at least 10 spoken and 10 written sentences, and the test one of each</source>
        <translation>训练至少需要 10 个口语句和 10 个书面语句，测试至少各需要一个</translation>
    </message>
</context>
</TS>
