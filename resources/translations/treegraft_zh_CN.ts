<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <!-- This translation is model-written. No native speaker has reviewed it. -->
  <context>
    <name>treegraft</name>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Go</source>
      <translation>转到(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Links</source>
      <translation>链接(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Models</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>审校(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Sentence</source>
      <translation>句子(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Tree</source>
      <translation>依存树(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Word</source>
      <translation>词(&amp;W)</translation>
    </message>
    <message>
      <source>'{0}' is not a phone. Use one of {1}.</source>
      <comment>engine</comment>
      <translation>“{0}”不是音素。可用的有：{1}。</translation>
    </message>
    <message>
      <source>(a) Similarity and coverage</source>
      <translation>(a) 相似度与覆盖率</translation>
    </message>
    <message>
      <source>(a), (b) and (c)</source>
      <translation>(a)、(b) 和 (c)</translation>
    </message>
    <message>
      <source>(b) Contexts and definitions</source>
      <translation>(b) 上下文与定义</translation>
    </message>
    <message>
      <source>(c) Co-occurrence</source>
      <translation>(c) 共现</translation>
    </message>
    <message>
      <source>(deleted)</source>
      <translation>（已删除）</translation>
    </message>
    <message>
      <source>/{0}/ is not a regular expression: {1}.</source>
      <comment>engine</comment>
      <translation>/{0}/ 不是正则表达式：{1}。</translation>
    </message>
    <message>
      <source>/{0}/ repeats more than {1} times in all.</source>
      <comment>engine</comment>
      <translation>/{0}/ 的重复次数合计超过 {1}。</translation>
    </message>
    <message>
      <source>1 is next to the stem. A word has at most one affix in each slot</source>
      <translation>1 紧邻词干。一个词在每个槽位上至多有一个词缀</translation>
    </message>
    <message>
      <source>1. The short form is not a substring</source>
      <translation>1. 缩略语不是全称的子串</translation>
    </message>
    <message>
      <source>150 short Chinese–Uyghur pairs, model-written, with their first trees.</source>
      <translation>150 个由模型编写的汉维短句对，附有初始依存树。</translation>
    </message>
    <message>
      <source>2. Its characters come in the same order</source>
      <translation>2. 缩略语的字序与全称相同</translation>
    </message>
    <message>
      <source>3. One occurs in texts about the other</source>
      <translation>3. 一方出现在关于另一方的文本中</translation>
    </message>
    <message>
      <source>4. One full form for each short form</source>
      <translation>4. 每个缩略语只对应一个全称</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <source>A + line adds words to the list above it, and there is none.</source>
      <translation>以 + 开头的行向上方的词表添加词，但上方没有词表。</translation>
    </message>
    <message>
      <source>A UD version is a number such as 2.18.</source>
      <translation>UD 版本是 2.18 这样的数字。</translation>
    </message>
    <message>
      <source>A bare noun is an attribute of the noun straight after it, unless it is a subject.</source>
      <translation>光杆名词若不是主语，则作紧随其后的名词的定语。</translation>
    </message>
    <message>
      <source>A bare noun just before a transitive verb is its object.</source>
      <translation>紧接在及物动词之前的光杆名词是该动词的宾语。</translation>
    </message>
    <message>
      <source>A bare noun or adjective forms one verb with a light verb such as qil- 'do'.</source>
      <translation>光杆名词或形容词与 qil-“做”等轻动词构成一个动词。</translation>
    </message>
    <message>
      <source>A case ending written apart, as after a quotation mark, marks the word before it.</source>
      <translation>分写的格词尾（如在引号之后）标记其前面的词。</translation>
    </message>
    <message>
      <source>A classifier</source>
      <translation>量词</translation>
    </message>
    <message>
      <source>A clause as subject</source>
      <translation>作主语的小句</translation>
    </message>
    <message>
      <source>A clause just before de- 'say' is its complement.</source>
      <translation>紧接在 de-“说”之前的小句是它的补足语。</translation>
    </message>
    <message>
      <source>A clause set beside another without a conjunction</source>
      <translation>不用连词而与另一小句并置的小句</translation>
    </message>
    <message>
      <source>A clause that could stand alone, but is not the last, stands beside the next such clause.</source>
      <translation>可独立成句但不在句末的小句，与下一个同类小句并置。</translation>
    </message>
    <message>
      <source>A clause that modifies a noun</source>
      <translation>修饰名词的小句</translation>
    </message>
    <message>
      <source>A clause that modifies a predicate: time, cause, manner, condition</source>
      <translation>修饰谓语的小句：时间、原因、方式、条件</translation>
    </message>
    <message>
      <source>A clitic is a word, and has one tag: its own.</source>
      <translation>附着词是独立的词，只有一个词性，即它自己的词性。</translation>
    </message>
    <message>
      <source>A clitic is split off as a word of its own. An enclitic follows its host</source>
      <translation>附着词会被切分成单独的词。后附着词位于宿主词之后</translation>
    </message>
    <message>
      <source>A complement clause with a subject of its own</source>
      <translation>自带主语的补足语小句</translation>
    </message>
    <message>
      <source>A complement of no particular kind</source>
      <translation>不属于特定类别的补足语</translation>
    </message>
    <message>
      <source>A complement that shares its subject with the clause above</source>
      <translation>与上层小句共用主语的补足语</translation>
    </message>
    <message>
      <source>A conjunct, attached to the one before it</source>
      <translation>并列成分，依附于前一个并列成分</translation>
    </message>
    <message>
      <source>A conjunction also joins phrases of which the second begins with a modifier.</source>
      <translation>后一个短语以修饰语开头时，连词同样连接这两个短语。</translation>
    </message>
    <message>
      <source>A conjunction or interjection that opens a clause attaches to that clause's predicate.</source>
      <translation>小句开头的连词或叹词依存于该小句的谓语。</translation>
    </message>
    <message>
      <source>A coordinating conjunction, under the conjunct after it</source>
      <translation>并列连词，依存于其后的并列项</translation>
    </message>
    <message>
      <source>A copula attaches to the predicate before it, as does bol- after a participle or quality.</source>
      <translation>系词依存于其前面的谓语，分词或性质词之后的 bol- 亦然。</translation>
    </message>
    <message>
      <source>A copula, under the predicate that is not a verb</source>
      <translation>系词，依存于非动词性谓语</translation>
    </message>
    <message>
      <source>A dative or ablative completes an adjective such as oxshash 'like' that follows it.</source>
      <translation>向格或从格成分作其后 oxshash“相似”等形容词的补足语。</translation>
    </message>
    <message>
      <source>A dative word is the goal of the predicate after it.</source>
      <translation>向格词是其后谓语的目标。</translation>
    </message>
    <message>
      <source>A demonstrative, question word or quantifier before a noun is its determiner.</source>
      <translation>名词前的指示词、疑问词或量化词是它的限定词。</translation>
    </message>
    <message>
      <source>A dependency that cannot be named more exactly</source>
      <translation>无法进一步明确的依存关系</translation>
    </message>
    <message>
      <source>A dependent that may be a complement or a modifier</source>
      <translation>可能是补足语也可能是修饰语的从属词</translation>
    </message>
    <message>
      <source>A dependent whose predicate is left out</source>
      <translation>谓语被省略的依存词</translation>
    </message>
    <message>
      <source>A determiner</source>
      <translation>限定词</translation>
    </message>
    <message>
      <source>A dictionary split this text. A word splitter does better, and keeps your marks.</source>
      <translation>这段文本是用词典切分的。分词器效果更好，并会保留您的标记。</translation>
    </message>
    <message>
      <source>A direct object, or what an adposition or a subordinator governs</source>
      <translation>直接宾语，或介词、从属连词所支配的成分</translation>
    </message>
    <message>
      <source>A distance is a number of words: 2, or 1..3, or 4.. for more.</source>
      <translation>距离以词数计：如 2、1..3，或用 4.. 表示 4 及以上。</translation>
    </message>
    <message>
      <source>A download that is stopped goes on later from where it was. A treebank's licence may also bind what you train on it.</source>
      <translation>下载中止后，下次会从中断处继续。树库的许可证也可能约束用它训练出的模型。</translation>
    </message>
    <message>
      <source>A dummy pronoun</source>
      <translation>形式代词</translation>
    </message>
    <message>
      <source>A false start, under its repair</source>
      <translation>口误，依存于其修正部分</translation>
    </message>
    <message>
      <source>A finite verb of aspect after a converb is an auxiliary, and the converb is the head.</source>
      <translation>副动词之后表示体的限定动词是助动词，副动词是中心词。</translation>
    </message>
    <message>
      <source>A form with a space in it can only be split into its own letters.</source>
      <translation>含空格的词形只能按其原有的字符拆分。</translation>
    </message>
    <message>
      <source>A fronted or postposed phrase that has no role in the clause</source>
      <translation>前置或后置、在小句中不充当成分的短语</translation>
    </message>
    <message>
      <source>A gazetteer makes suggestions only while there is no model.</source>
      <translation>专名表只在还没有模型时提供建议。</translation>
    </message>
    <message>
      <source>A genitive attaches to the nearest word with a possessive suffix of the same person.</source>
      <translation>领属格词依存于最近的带同一人称领属词缀的词。</translation>
    </message>
    <message>
      <source>A gloss cannot hold |, which separates the items of MISC.</source>
      <translation>释义中不能有 |，它是 MISC 各项的分隔符。</translation>
    </message>
    <message>
      <source>A grammar holds at most {0} {1}.</source>
      <comment>engine</comment>
      <translation>一部语法最多有 {0} {1:w}。</translation>
    </message>
    <message>
      <source>A head and a label for {node}, as 2:obj or 5.1:nsubj</source>
      <translation>{node} 的中心词和标签，如 2:obj 或 5.1:nsubj</translation>
    </message>
    <message>
      <source>A head follows its dependents, save conjuncts, names, appositions and function words.</source>
      <translation>中心词位于依存词之后，并列项、名称、同位语和虚词除外。</translation>
    </message>
    <message>
      <source>A head is a number from 1 to {0}, or 0.</source>
      <comment>engine</comment>
      <translation>中心词必须是 1 到 {0} 之间的数字，或 0。</translation>
    </message>
    <message>
      <source>A later conjunct, under the first</source>
      <translation>后续并列项，依存于第一项</translation>
    </message>
    <message>
      <source>A later item of a list, under the first</source>
      <translation>列表的后续项，依存于第一项</translation>
    </message>
    <message>
      <source>A later part of a personal name</source>
      <translation>人名的后续部分</translation>
    </message>
    <message>
      <source>A later piece of a word that was wrongly split</source>
      <translation>被误切开的词的后续部分</translation>
    </message>
    <message>
      <source>A later word of a fixed grammatical expression</source>
      <translation>固定语法表达式中的后续词</translation>
    </message>
    <message>
      <source>A later word of a name or date that has no inner head</source>
      <translation>无内部中心词的名称或日期中的后续词</translation>
    </message>
    <message>
      <source>A line or two about the texts</source>
      <translation>用一两句话介绍这些文本</translation>
    </message>
    <message>
      <source>A line starts with {0}, not {1}.</source>
      <comment>engine</comment>
      <translation>每行应以 {0:m} 开头，而不是 {1}。</translation>
    </message>
    <message>
      <source>A link joins a source word and a target word.</source>
      <translation>链接连接的是一个源语言词和一个目标语言词。</translation>
    </message>
    <message>
      <source>A list has one name. Its words follow in lines that start with +.</source>
      <translation>一个词表只有一个名称。其中的词写在随后以 + 开头的行里。</translation>
    </message>
    <message>
      <source>A locative, an ablative, a phrase with a postposition or a noun of time is oblique.</source>
      <translation>位格、从格、后置词短语或时间名词是旁格成分。</translation>
    </message>
    <message>
      <source>A mail address</source>
      <translation>电子邮件地址</translation>
    </message>
    <message>
      <source>A mark attaches to the head word that it follows, or at the start to the root.</source>
      <translation>标点依存于它所跟随的中心词，在句首则依存于根节点。</translation>
    </message>
    <message>
      <source>A model of your own choice</source>
      <translation>您自己选择的模型</translation>
    </message>
    <message>
      <source>A modifier of any word</source>
      <translation>任何词的修饰语</translation>
    </message>
    <message>
      <source>A multiword token is written without a space, and here there is one.</source>
      <translation>多词形符中不能有空格，而这里有。</translation>
    </message>
    <message>
      <source>A multiword token's form is one word, with no spaces.</source>
      <translation>多词形符的词形必须是一个词，不含空格。</translation>
    </message>
    <message>
      <source>A name has up to 60 letters, digits and hyphens, and no spaces.</source>
      <translation>名称由字母、数字和连字符组成，最多 60 个字符，不含空格。</translation>
    </message>
    <message>
      <source>A name that is not reviewed has its best match, with its status and score.</source>
      <translation>未审校的译名附上最佳匹配及其状态和得分。</translation>
    </message>
    <message>
      <source>A negation stays if its head does</source>
      <translation>中心词保留时，否定词也保留</translation>
    </message>
    <message>
      <source>A new folder, or that of the last release</source>
      <translation>新文件夹，或上次发布所用的文件夹</translation>
    </message>
    <message>
      <source>A nominative before an adjective that is the predicate is its subject.</source>
      <translation>形容词谓语之前的主格词是它的主语。</translation>
    </message>
    <message>
      <source>A nominative is the subject or object that the source makes it, if the verb allows.</source>
      <translation>只要动词允许，主格词按源句充当主语或宾语。</translation>
    </message>
    <message>
      <source>A nominative or locative modifies the possessed noun after it, if the source agrees.</source>
      <translation>若与源句一致，主格或位格词修饰其后带领属词缀的名词。</translation>
    </message>
    <message>
      <source>A nominative straight after de- 'say' or sora- 'ask' is the speaker.</source>
      <translation>紧跟在 de-“说”或 sora-“问”之后的主格词是说话人。</translation>
    </message>
    <message>
      <source>A note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>A noun or gerund with no case ending modifies the possessed noun straight after it.</source>
      <translation>不带格词尾的名词或动名词修饰紧随其后带领属词缀的名词。</translation>
    </message>
    <message>
      <source>A noun phrase as subject</source>
      <translation>作主语的名词短语</translation>
    </message>
    <message>
      <source>A noun phrase of place, time, goal or means, under a predicate</source>
      <translation>表示处所、时间、目标或方式的名词短语，依存于谓语</translation>
    </message>
    <message>
      <source>A noun phrase of time that modifies a noun</source>
      <translation>修饰名词的时间名词短语</translation>
    </message>
    <message>
      <source>A noun phrase of time, under a predicate</source>
      <translation>时间名词短语，依存于谓语</translation>
    </message>
    <message>
      <source>A noun phrase that modifies a noun</source>
      <translation>修饰名词的名词短语</translation>
    </message>
    <message>
      <source>A numeral counts the noun after it, and forms a compound with another numeral.</source>
      <translation>数词修饰其后的名词，与另一数词则构成复合词。</translation>
    </message>
    <message>
      <source>A numeral that counts a noun</source>
      <translation>修饰名词的数词</translation>
    </message>
    <message>
      <source>A part of a compound, under its head</source>
      <translation>复合词的组成部分，依存于其中心词</translation>
    </message>
    <message>
      <source>A part of a name</source>
      <translation>名称的一部分</translation>
    </message>
    <message>
      <source>A participle with no case ending heads a clause that modifies the noun after it.</source>
      <translation>不带格词尾的形动词是小句的中心词，该小句修饰其后的名词。</translation>
    </message>
    <message>
      <source>A particle joined to a predicate by a hyphen, as in keldi-de, marks that predicate.</source>
      <translation>以连字符接在谓语后的语气词（如 keldi-de）标记该谓语。</translation>
    </message>
    <message>
      <source>A person changed them</source>
      <translation>是人改的</translation>
    </message>
    <message>
      <source>A phrase after the last finite verb depends on that verb, unless it is a predicate.</source>
      <translation>最后一个限定动词之后的短语依存于该动词，除非它本身是谓语。</translation>
    </message>
    <message>
      <source>A possessor</source>
      <translation>领属者</translation>
    </message>
    <message>
      <source>A postposition marks the word before it; one of time, being a noun, heads that word.</source>
      <translation>后置词标记其前面的词；表时间的后置词属名词，作该词的中心词。</translation>
    </message>
    <message>
      <source>A predicative complement, as of a copula</source>
      <translation>表语性补足语，如系词的补足语</translation>
    </message>
    <message>
      <source>A project that you or a colleague made before.</source>
      <translation>您或同事以前创建的项目。</translation>
    </message>
    <message>
      <source>A projected arc that goes against a tag from the grammar is relabelled or released.</source>
      <translation>与语法所给词性相矛盾的投射弧会被改换标签或解除。</translation>
    </message>
    <message>
      <source>A query as in Search, then =&gt;, then the actions</source>
      <translation>先写与搜索相同的查询，再写 =&gt;，然后写动作</translation>
    </message>
    <message>
      <source>A query describes at most {0} words.</source>
      <comment>engine</comment>
      <translation>一个查询最多描述 {0} 个词。</translation>
    </message>
    <message>
      <source>A record in the project's {0} is damaged.</source>
      <comment>engine</comment>
      <translation>项目的 {0:w} 中有一条记录已损坏。</translation>
    </message>
    <message>
      <source>A relative clause</source>
      <translation>关系小句</translation>
    </message>
    <message>
      <source>A release holds reviewed trees only, and there is none yet.</source>
      <translation>发布版只包含已审校的依存树，目前还没有。</translation>
    </message>
    <message>
      <source>A release holds the reviewed trees, in train, dev and test files, with a README and a licence. Lemmas, features and glosses that you have not confirmed are still guesses. You will see what fails validation before anything is written.</source>
      <translation>发布版包含已审校的树，分为 train、dev 和 test 文件，并附有 README 和许可证。您尚未确认的词元、特征和释义仍是猜测。写入之前，您会先看到未通过验证的内容。</translation>
    </message>
    <message>
      <source>A release is named after its language</source>
      <translation>发布版以其语言命名</translation>
    </message>
    <message>
      <source>A repeated or echoed word</source>
      <translation>重叠词或谐音重叠词</translation>
    </message>
    <message>
      <source>A repetition or a reformulation</source>
      <translation>重复或改述</translation>
    </message>
    <message>
      <source>A rule asks for its words with list=NAME</source>
      <translation>规则用 list=名称 来查找其中的词</translation>
    </message>
    <message>
      <source>A rule counts nothing. Leave count= out.</source>
      <translation>规则不做计数。请去掉 count=。</translation>
    </message>
    <message>
      <source>A rule has only one of attach, root, release and set label=.</source>
      <translation>一条规则只能有 attach、root、release 和 set label= 中的一个。</translation>
    </message>
    <message>
      <source>A rule is a query as in Search, then =&gt;, then what to do with the query's first word: attach NAME LABEL, root, release, set KEY=VALUE, split WHERE, or join.</source>
      <translation>规则由一条查询（同“搜索”）、=&gt; 以及对查询中第一个词的操作组成：attach 名称 标签、root、release、set 键=值、split 位置，或 join。</translation>
    </message>
    <message>
      <source>A rule is a query, then =&gt;, then its actions.</source>
      <translation>规则依次由查询、=&gt; 和操作组成。</translation>
    </message>
    <message>
      <source>A rule is a query, then {0} and an action, as in form=ile {1} set tag=ADP.</source>
      <comment>engine</comment>
      <translation>规则依次由查询、{0} 和操作组成，如 form=ile {1} set tag=ADP。</translation>
    </message>
    <message>
      <source>A rule is one line of text.</source>
      <translation>规则必须是一行文本。</translation>
    </message>
    <message>
      <source>A rule that splits or joins can have no other action.</source>
      <translation>拆分或合并词的规则不能再有其他操作。</translation>
    </message>
    <message>
      <source>A score that tells models apart needs {count:,} more of the held-out rows reviewed, or about {rows:,} rows of the queue.</source>
      <translation>要得到能区分模型优劣的分数，还需审校 {count:,} 条留出的记录，约合队列中的 {rows:,} 条。</translation>
    </message>
    <message>
      <source>A second name for the noun before it</source>
      <translation>前一名词的同位语</translation>
    </message>
    <message>
      <source>A sent_id has no spaces, and at most one slash.</source>
      <translation>sent_id 不能含空格，且最多有一个斜杠。</translation>
    </message>
    <message>
      <source>A sentence cannot end inside the entity {0}.</source>
      <comment>engine</comment>
      <translation>句子不能在命名实体 {0} 的内部结束。</translation>
    </message>
    <message>
      <source>A sentence cannot end inside the multiword token {0}.</source>
      <comment>engine</comment>
      <translation>句子不能在多词形符 {0} 的内部结束。</translation>
    </message>
    <message>
      <source>A sentence has at most {0} empty nodes.</source>
      <comment>engine</comment>
      <translation>一个句子最多有 {0} 个空节点。</translation>
    </message>
    <message>
      <source>A sentence has at most {0} words.</source>
      <comment>engine</comment>
      <translation>一个句子最多有 {0} 个词。</translation>
    </message>
    <message>
      <source>A sentence has changed since the preview. Try again.</source>
      <translation>预览之后有句子发生了变化。请重试。</translation>
    </message>
    <message>
      <source>A sentence here could not be read: {0}</source>
      <comment>engine</comment>
      <translation>这里有一个句子无法读取：{0:m}</translation>
    </message>
    <message>
      <source>A sentence in each line. After a tab, a line may have its compression.</source>
      <translation>每行一句。可在制表符之后写上它的压缩句。</translation>
    </message>
    <message>
      <source>A sentence that is not reviewed is compressed as the slider stands now.</source>
      <translation>未审校的句子按滑块的当前位置压缩。</translation>
    </message>
    <message>
      <source>A short Turkish story, model-written. Take it to a release.</source>
      <translation>一篇由模型编写的土耳其语小故事。试着把它做成发布版。</translation>
    </message>
    <message>
      <source>A slot is a number from 1, beside the stem, to {0}.</source>
      <comment>engine</comment>
      <translation>槽位是 1（紧邻词干）到 {0} 之间的数字。</translation>
    </message>
    <message>
      <source>A source parser may replace them</source>
      <translation>源语言句法分析器可以替换它们</translation>
    </message>
    <message>
      <source>A standing rule splits or joins words before there are arcs and links, so it cannot ask about them. Leave those conditions out, or run it once.</source>
      <translation>常设规则在依存弧和链接产生之前拆分或合并词，因此不能以它们为条件。请去掉这些条件，或只运行一次。</translation>
    </message>
    <message>
      <source>A subject agrees with its verb in person and number: one that does not is released.</source>
      <translation>主语与动词的人称和数一致：不一致的依存弧予以解除。</translation>
    </message>
    <message>
      <source>A subject is nominative: a projected subject in another case is released.</source>
      <translation>主语为主格：投射得到的其他格的主语予以解除。</translation>
    </message>
    <message>
      <source>A subject, nominal or clausal</source>
      <translation>主语（名词性或从句）</translation>
    </message>
    <message>
      <source>A subordinator, under its clause's predicate</source>
      <translation>从属标记，依存于所在小句的谓语</translation>
    </message>
    <message>
      <source>A suffix has at most {0} spellings.</source>
      <comment>engine</comment>
      <translation>一个后缀最多有 {0} 种写法。</translation>
    </message>
    <message>
      <source>A suffix with a named slot or a weight needs both from= and to=.</source>
      <translation>带具名槽位或权重的后缀必须同时有 from= 和 to=。</translation>
    </message>
    <message>
      <source>A tab holds at most {0} rows, so nothing was added. Load a part, or use the commands on the whole.</source>
      <comment>engine</comment>
      <translation>一个标签页最多有 {0} 行，因此没有添加任何内容。请只载入一部分，或用命令处理全部。</translation>
    </message>
    <message>
      <source>A tab holds at most {0} rows, so the rest are left out.</source>
      <comment>engine</comment>
      <translation>一个标签页最多有 {0} 行，其余的未载入。</translation>
    </message>
    <message>
      <source>A tag is one word, with no spaces.</source>
      <translation>词性必须是一个词，不含空格。</translation>
    </message>
    <message>
      <source>A tag of the scheme. Its first letters are enough</source>
      <translation>标注体系中的词性。输入开头几个字母即可</translation>
    </message>
    <message>
      <source>A title after a name, and a later part of a name in the source, attach to the name.</source>
      <translation>名字后的称谓，以及源句中名称的后续部分，依存于该名称。</translation>
    </message>
    <message>
      <source>A tool did</source>
      <translation>是工具改的</translation>
    </message>
    <message>
      <source>A treebank's name is up to 40 English letters, the first a capital, as in LinES.</source>
      <translation>树库名称最多由 40 个英文字母组成，首字母大写，如 LinES。</translation>
    </message>
    <message>
      <source>A type is one word, such as ORG or EVENT.</source>
      <translation>类型必须是一个词，如 ORG 或 EVENT。</translation>
    </message>
    <message>
      <source>A value cannot hold a tab, a line break or another control character.</source>
      <translation>值中不能有制表符、换行符或其他控制字符。</translation>
    </message>
    <message>
      <source>A value has at most {0} characters.</source>
      <comment>engine</comment>
      <translation>值最多有 {0} 个字符。</translation>
    </message>
    <message>
      <source>A verb in a serial construction</source>
      <translation>连动结构中的动词</translation>
    </message>
    <message>
      <source>A weight is a number from -{0} to {1}.</source>
      <comment>engine</comment>
      <translation>权重是 -{0} 到 {1} 之间的数字。</translation>
    </message>
    <message>
      <source>A word for a person, set off by a comma at the start, addresses the hearer.</source>
      <translation>句首用逗号隔开的指人词是对听话人的称呼。</translation>
    </message>
    <message>
      <source>A word has one form. Put one with spaces in quotation marks.</source>
      <translation>一个词只有一个词形。含空格的词形请加引号。</translation>
    </message>
    <message>
      <source>A word is split into at least two. {0}</source>
      <comment>engine</comment>
      <translation>一个词至少要拆成两个。{0:m}</translation>
    </message>
    <message>
      <source>A word needs a form.</source>
      <translation>词必须有词形。</translation>
    </message>
    <message>
      <source>A word needs a form. To be rid of it, merge it with another.</source>
      <translation>词必须有词形。若要去掉它，请与另一个词合并。</translation>
    </message>
    <message>
      <source>A word or a pattern, then Enter</source>
      <translation>输入词或模式，再按 Enter</translation>
    </message>
    <message>
      <source>A word or lemma, also in Latin letters: kitab, oqu*
Conditions: tag=NOUN Case=Acc label!=obj origin=rule
With a dependent: tag=VERB &gt; label=obj
With a head: label=nsubj &lt; tag=ADJ
Order and patterns: label=amod after=head form=/.*ki/
Counts: tag=ADP count=lemma</source>
      <translation>词形或词元，也可用拉丁字母：kitab, oqu*
条件：tag=NOUN Case=Acc label!=obj origin=rule
带依存词：tag=VERB &gt; label=obj
带中心词：label=nsubj &lt; tag=ADJ
语序与正则表达式：label=amod after=head form=/.*ki/
计数：tag=ADP count=lemma</translation>
    </message>
    <message>
      <source>A word splitter will split raw text further. If its spaces mark every word already, tick “Split at spaces only”.</source>
      <translation>分词器会进一步切分原始文本。如果空格已标出每个词，请勾选“仅按空格分词”。</translation>
    </message>
    <message>
      <source>A word that a person labelled aux or punct, or a verb labelled cop, has the tag for it.</source>
      <translation>被人标为 aux 或 punct 的词，以及被标为 cop 的动词，取相应的词性。</translation>
    </message>
    <message>
      <source>A {0} is one word, with no spaces.</source>
      <comment>engine</comment>
      <translation>{0:w}必须是一个词，不含空格。</translation>
    </message>
    <message>
      <source>A {0} needs at least one spelling.</source>
      <comment>engine</comment>
      <translation>{0:w}至少需要一种写法。</translation>
    </message>
    <message>
      <source>Abbreviation</source>
      <comment>in a gloss</comment>
      <translation>缩写</translation>
    </message>
    <message>
      <source>Abbreviations</source>
      <translation>缩略语</translation>
    </message>
    <message>
      <source>Abbreviations</source>
      <comment>engine</comment>
      <translation>缩写</translation>
    </message>
    <message>
      <source>Abbreviations are mined from Chinese text, and that side is not.</source>
      <translation>缩略语只能从中文文本中挖掘，而那一侧不是中文。</translation>
    </message>
    <message>
      <source>About treegraft</source>
      <translation>关于 treegraft</translation>
    </message>
    <message>
      <source>Above: the parser's tree. Below: the reviewed one.</source>
      <translation>上：句法分析器的树。下：已审校的树。</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accept links</source>
      <translation>接受链接</translation>
    </message>
    <message>
      <source>Accept the second</source>
      <translation>接受第二个</translation>
    </message>
    <message>
      <source>Accept the selected pair</source>
      <translation>接受所选词对</translation>
    </message>
    <message>
      <source>Accept the third</source>
      <translation>接受第三个</translation>
    </message>
    <message>
      <source>Accept this short form's second full form, and go on</source>
      <translation>接受该缩略语的第二个全称，并继续</translation>
    </message>
    <message>
      <source>Accept this short form's third full form, and go on</source>
      <translation>接受该缩略语的第三个全称，并继续</translation>
    </message>
    <message>
      <source>Accept tree</source>
      <translation>接受依存树</translation>
    </message>
    <message>
      <source>Accepted / rejected</source>
      <translation>已接受 / 已拒绝</translation>
    </message>
    <message>
      <source>Accepted: {pair}</source>
      <translation>已接受：{pair}</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>操作</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add Chinese text first: expansions are looked for in the corpus.</source>
      <translation>请先添加中文文本：全称要在语料中查找。</translation>
    </message>
    <message>
      <source>Add Chinese text, and mine it</source>
      <translation>添加中文文本并进行挖掘</translation>
    </message>
    <message>
      <source>Add Chinese text, as files or a folder. A model-written starter list does the rest; a dictionary of your own, as TSV, CSV or xlsx, does better.</source>
      <translation>请添加中文文本（文件或文件夹）。有模型编写的初始词表即可开始；若有自己的词典（TSV、CSV 或 xlsx），效果更好。</translation>
    </message>
    <message>
      <source>Add CoNLL-U files with trees that people made, best of related languages</source>
      <translation>添加含人工标注依存树的 CoNLL-U 文件，最好是亲属语言的</translation>
    </message>
    <message>
      <source>Add English documents</source>
      <translation>添加英文文档</translation>
    </message>
    <message>
      <source>Add English documents…</source>
      <translation>添加英文文档…</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>添加文件夹</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>添加文件夹…</translation>
    </message>
    <message>
      <source>Add a node for an elided word to the enhanced graph, after the selected one</source>
      <translation>在所选词之后，为省略的词向增强图添加一个节点</translation>
    </message>
    <message>
      <source>Add a pair that you know</source>
      <translation>添加一个您已知的词对</translation>
    </message>
    <message>
      <source>Add a pair…</source>
      <translation>添加词对…</translation>
    </message>
    <message>
      <source>Add a thesaurus</source>
      <translation>添加同义词词典</translation>
    </message>
    <message>
      <source>Add a thesaurus…</source>
      <translation>添加同义词词典…</translation>
    </message>
    <message>
      <source>Add a translation</source>
      <translation>添加译文</translation>
    </message>
    <message>
      <source>Add a translation…</source>
      <translation>添加译文…</translation>
    </message>
    <message>
      <source>Add affix</source>
      <translation>添加词缀</translation>
    </message>
    <message>
      <source>Add all the text files in a folder to the corpus</source>
      <translation>将文件夹中的全部文本文件加入语料库</translation>
    </message>
    <message>
      <source>Add an empty node</source>
      <translation>添加空节点</translation>
    </message>
    <message>
      <source>Add an enhanced arc…</source>
      <translation>添加增强弧…</translation>
    </message>
    <message>
      <source>Add arc…</source>
      <translation>添加弧…</translation>
    </message>
    <message>
      <source>Add candidates</source>
      <translation>添加候选原名</translation>
    </message>
    <message>
      <source>Add candidates…</source>
      <translation>添加候选原名…</translation>
    </message>
    <message>
      <source>Add empty node</source>
      <translation>添加空节点</translation>
    </message>
    <message>
      <source>Add enhanced arc</source>
      <translation>添加增强依存弧</translation>
    </message>
    <message>
      <source>Add files</source>
      <translation>添加文件</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add groups of synonyms, one in each line, for the next Train</source>
      <translation>添加同义词组，每行一组，供下次训练使用</translation>
    </message>
    <message>
      <source>Add known pairs from a table, for Train to learn from</source>
      <translation>从表格添加已知词对，供训练学习</translation>
    </message>
    <message>
      <source>Add link</source>
      <translation>添加链接</translation>
    </message>
    <message>
      <source>Add link everywhere</source>
      <translation>在各处添加链接</translation>
    </message>
    <message>
      <source>Add list</source>
      <translation>添加词表</translation>
    </message>
    <message>
      <source>Add node</source>
      <translation>添加节点</translation>
    </message>
    <message>
      <source>Add pair</source>
      <translation>添加词对</translation>
    </message>
    <message>
      <source>Add parallel text or a treebank to begin.</source>
      <translation>请先添加平行文本或树库。</translation>
    </message>
    <message>
      <source>Add raw text with a sentence in each line, or IOB2 or BIOES files. For raw Khmer, Get data… trains a model that splits it into words.</source>
      <translation>请添加每行一句的生文本，或 IOB2、BIOES 文件。对于高棉语生文本，可通过“获取数据…”训练分词模型。</translation>
    </message>
    <message>
      <source>Add reference texts</source>
      <translation>添加参考文本</translation>
    </message>
    <message>
      <source>Add reference texts…</source>
      <translation>添加参考文本…</translation>
    </message>
    <message>
      <source>Add rule</source>
      <translation>添加规则</translation>
    </message>
    <message>
      <source>Add text for the language model</source>
      <translation>为语言模型添加文本</translation>
    </message>
    <message>
      <source>Add text for the language model…</source>
      <translation>为语言模型添加文本…</translation>
    </message>
    <message>
      <source>Add text or known pairs.</source>
      <translation>请添加文本或已知的缩略语对。</translation>
    </message>
    <message>
      <source>Add texts, such as an encyclopedia's, that the next Train draws evidence from</source>
      <translation>添加百科等文本，供下次训练从中获取证据</translation>
    </message>
    <message>
      <source>Add the source to this project, as a further translation</source>
      <translation>把源语言作为另一份译文添加到本项目</translation>
    </message>
    <message>
      <source>Add to the corpus</source>
      <translation>添加到语料库</translation>
    </message>
    <message>
      <source>Add to the corpus…</source>
      <translation>添加到语料库…</translation>
    </message>
    <message>
      <source>Add to the scheme</source>
      <translation>加入标注体系</translation>
    </message>
    <message>
      <source>Add translation</source>
      <translation>添加译文</translation>
    </message>
    <message>
      <source>Add well-formed text, by whose 4-grams the next Train scores fluency</source>
      <translation>添加规范文本，下次训练将用其四元组评估流畅度</translation>
    </message>
    <message>
      <source>Add your own…</source>
      <translation>添加自己的树库…</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>加分</translation>
    </message>
    <message>
      <source>Added to the project's scheme: {0}.</source>
      <comment>engine</comment>
      <translation>已加入项目的标注体系：{0}。</translation>
    </message>
    <message>
      <source>Added to the scheme: {0}.</source>
      <comment>engine</comment>
      <translation>加入标注体系：{0}。</translation>
    </message>
    <message>
      <source>Added: {count:,}.</source>
      <translation>已添加：{count:,}。</translation>
    </message>
    <message>
      <source>Added: {count:,}. Project settings choose which translation is shown.</source>
      <translation>已添加：{count:,}。可在项目设置中选择显示哪种译文。</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>添加…</translation>
    </message>
    <message>
      <source>Adjective</source>
      <translation>形容词</translation>
    </message>
    <message>
      <source>Adjectives with commas between them attach to the first of them.</source>
      <translation>以逗号分隔的形容词依存于其中的第一个。</translation>
    </message>
    <message>
      <source>Adverb</source>
      <translation>副词</translation>
    </message>
    <message>
      <source>Affixes</source>
      <translation>词缀</translation>
    </message>
    <message>
      <source>After =&gt;, a # would start the rule's note.</source>
      <translation>在 =&gt; 之后，# 会被当作规则备注的开头。</translation>
    </message>
    <message>
      <source>After this many accepted sentences</source>
      <translation>每接受这么多句之后</translation>
    </message>
    <message>
      <source>Agreement on {0} entities: span F1 {1}.</source>
      <comment>engine</comment>
      <translation>{0} 个命名实体上的一致性：片段 F1 {1}。</translation>
    </message>
    <message>
      <source>Agreement on {0} words: UAS {1}, LAS {2}, kappa on labels {3}.</source>
      <comment>engine</comment>
      <translation>{0} 个词上的一致性：UAS {1}，LAS {2}，依存关系的 kappa {3}。</translation>
    </message>
    <message>
      <source>Agreement on {0} words: tags {1}, UAS {2}, LAS {3}, kappa on labels {4}.</source>
      <comment>engine</comment>
      <translation>{0} 个词上的一致性：词性 {1}，UAS {2}，LAS {3}，依存关系的 kappa {4}。</translation>
    </message>
    <message>
      <source>Align and project</source>
      <translation>对齐并投射</translation>
    </message>
    <message>
      <source>Align and project now uses {name}.</source>
      <translation>“对齐并投射”现在使用 {name}。</translation>
    </message>
    <message>
      <source>Align without the word list from now on</source>
      <translation>今后对齐时不再使用词表</translation>
    </message>
    <message>
      <source>Aligner</source>
      <translation>词对齐器</translation>
    </message>
    <message>
      <source>Aligning words</source>
      <translation>正在进行词对齐</translation>
    </message>
    <message>
      <source>Alignment</source>
      <translation>词对齐</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>全部错误</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All trees</source>
      <translation>所有树</translation>
    </message>
    <message>
      <source>All types</source>
      <translation>全部类型</translation>
    </message>
    <message>
      <source>Allow it from now on</source>
      <translation>从现在起允许使用</translation>
    </message>
    <message>
      <source>Also taken: {0}.</source>
      <comment>engine</comment>
      <translation>另外采纳：{0:w}。</translation>
    </message>
    <message>
      <source>Also the rows that would overwrite a person's work</source>
      <translation>也包括会覆盖人工标注的行</translation>
    </message>
    <message>
      <source>Alternative</source>
      <translation>另一种分析</translation>
    </message>
    <message>
      <source>An accusative word is the object of the first verb after it that can take one.</source>
      <translation>宾格词是其后第一个能带宾语的动词的宾语。</translation>
    </message>
    <message>
      <source>An action is attach NAME LABEL, root, release, set KEY=VALUE, split WHERE or join.</source>
      <translation>操作可以是 attach 名称 依存关系、root、release、set 键=值、split 位置或 join。</translation>
    </message>
    <message>
      <source>An adjective that modifies a noun</source>
      <translation>修饰名词的形容词</translation>
    </message>
    <message>
      <source>An adjective with no noun to modify is an adverbial of the verb after it.</source>
      <translation>没有名词可修饰的形容词作其后动词的状语。</translation>
    </message>
    <message>
      <source>An adjective, or a phrase in -diki, modifies the noun after it.</source>
      <translation>形容词或带 -diki 的短语修饰其后的名词。</translation>
    </message>
    <message>
      <source>An adposition or case marker, under its noun</source>
      <translation>介词、后置词或格标记，依存于其名词</translation>
    </message>
    <message>
      <source>An adverb of degree modifies the adjective or adverb after it.</source>
      <translation>程度副词修饰其后的形容词或副词。</translation>
    </message>
    <message>
      <source>An adverb or a converb is an adverbial of a predicate after it.</source>
      <translation>副词或副动词作其后谓语的状语。</translation>
    </message>
    <message>
      <source>An adverb, or a word used as one</source>
      <translation>副词或用作副词的词</translation>
    </message>
    <message>
      <source>An answer is one line of at most {0} characters.</source>
      <comment>engine</comment>
      <translation>每项回答只能是一行，最多 {0} 个字符。</translation>
    </message>
    <message>
      <source>An apposition</source>
      <translation>同位语</translation>
    </message>
    <message>
      <source>An arc from 0, and no other, has the label root.</source>
      <translation>依存关系 root 必须且只能用于从 0 发出的弧。</translation>
    </message>
    <message>
      <source>An auxiliary of tense, aspect, mood or voice</source>
      <translation>表示时、体、式或态的助动词</translation>
    </message>
    <message>
      <source>An auxiliary, copula, postposition or conjunction heads nothing: such an arc is released.</source>
      <translation>助动词、系词、后置词和连词不作中心词：此类依存弧予以解除。</translation>
    </message>
    <message>
      <source>An edited project is copied when it opens, and every half hour. The last {count} copies of each are in {folder}. Restoring makes a new file.</source>
      <translation>编辑过的项目在打开时及每隔半小时会备份一次。每个项目最近的 {count} 份备份位于 {folder}。恢复时会生成新文件。</translation>
    </message>
    <message>
      <source>An empty node is not in the text, so it has no spacing.</source>
      <translation>空节点不在文本中，因此没有空格设置。</translation>
    </message>
    <message>
      <source>An empty node is outside the basic tree. Give it enhanced arcs.</source>
      <translation>空节点不属于基本依存树。请给它添加增强依存弧。</translation>
    </message>
    <message>
      <source>An encoder in a folder</source>
      <translation>文件夹中的编码器</translation>
    </message>
    <message>
      <source>An encoder is a model that has read text in many languages, and gives treegraft better links and trees. With treebanks of other languages to learn from first, it parses your sentences before you have reviewed any. Both work on this computer: none of your text leaves it.</source>
      <translation>编码器是读过多种语言文本的模型，能让 treegraft 给出更好的链接和依存树。先从其他语言的树库学习之后，它在您审校任何句子之前就能分析句子。两者都在本机运行：您的文本不会离开这台电脑。</translation>
    </message>
    <message>
      <source>An entity starts or ends between these two words. Remove it first.</source>
      <translation>有命名实体在这两个词之间开始或结束。请先删除该实体。</translation>
    </message>
    <message>
      <source>An indirect object</source>
      <translation>间接宾语</translation>
    </message>
    <message>
      <source>An interjection or discourse particle</source>
      <translation>叹词或话语小品词</translation>
    </message>
    <message>
      <source>An oblique complement</source>
      <translation>旁格补足语</translation>
    </message>
    <message>
      <source>An opening bracket or quotation mark attaches to the head of what it encloses.</source>
      <translation>左括号或左引号依存于所括内容的中心词。</translation>
    </message>
    <message>
      <source>An unknown relation, or a part of a fixed expression</source>
      <translation>未知关系，或固定表达的一部分</translation>
    </message>
    <message>
      <source>An unlisted word with no suffix is an adjective or adverb if its source word is one.</source>
      <translation>无词缀的未登录词，若其源词是形容词或副词，则取相同词性。</translation>
    </message>
    <message>
      <source>And make the changes</source>
      <translation>并进行修改</translation>
    </message>
    <message>
      <source>Annotated corpora for languages that have few. Under the MIT licence.</source>
      <translation>为低资源语言建设标注语料库。采用 MIT 许可证。</translation>
    </message>
    <message>
      <source>Annotated token</source>
      <comment>engine</comment>
      <translation>多词形符带标注</translation>
    </message>
    <message>
      <source>Another analysis</source>
      <translation>另一种分析</translation>
    </message>
    <message>
      <source>Another program has replaced, moved or deleted {0}, so nothing more can be saved in it.</source>
      <comment>engine</comment>
      <translation>另一个程序替换、移动或删除了 {0}，因此无法再向其中保存。</translation>
    </message>
    <message>
      <source>Another sentence has the sent_id {0}.</source>
      <comment>engine</comment>
      <translation>另一个句子已使用 sent_id {0}。</translation>
    </message>
    <message>
      <source>Any name or code will do.</source>
      <translation>可以填写任何名称或代码。</translation>
    </message>
    <message>
      <source>Any name or code will do. Words stay as they are split.</source>
      <translation>可填任何名称或代码。已有的分词保持不变。</translation>
    </message>
    <message>
      <source>Any other helping verb heads the converb before it, as the Uyghur treebank has it.</source>
      <translation>其余辅助动词作其前面副动词的中心词，与维吾尔语树库一致。</translation>
    </message>
    <message>
      <source>Any other nominative is the subject of a later predicate that agrees with it and has none.</source>
      <translation>其余主格词作其后与之一致且尚无主语的谓语的主语。</translation>
    </message>
    <message>
      <source>Any status</source>
      <translation>任意状态</translation>
    </message>
    <message>
      <source>Any that the parser may have learned from are left out.</source>
      <translation>句法分析器可能学习过的句子不计在内。</translation>
    </message>
    <message>
      <source>Anything else, such as a foreign word</source>
      <translation>其他，如外语词</translation>
    </message>
    <message>
      <source>Apply the link elsewhere</source>
      <translation>在别处应用此链接</translation>
    </message>
    <message>
      <source>Apply the link elsewhere…</source>
      <translation>在别处应用此链接…</translation>
    </message>
    <message>
      <source>Apply to all occurrences</source>
      <translation>应用到所有出现处</translation>
    </message>
    <message>
      <source>Apply to all occurrences…</source>
      <translation>应用到所有出现处…</translation>
    </message>
    <message>
      <source>Apply to all…</source>
      <translation>全部应用…</translation>
    </message>
    <message>
      <source>Arcs</source>
      <translation>弧</translation>
    </message>
    <message>
      <source>Arcs seldom cross, so one that crosses a surer arc is released.</source>
      <translation>依存弧很少交叉，因此与更可靠的弧交叉者予以解除。</translation>
    </message>
    <message>
      <source>As 2.18</source>
      <translation>如 2.18</translation>
    </message>
    <message>
      <source>As TDT in UD_Finnish-TDT</source>
      <translation>如 UD_Finnish-TDT 中的 TDT</translation>
    </message>
    <message>
      <source>As in IOB1. Otherwise that is a slip</source>
      <translation>即 IOB1 的用法。否则视为标注错误</translation>
    </message>
    <message>
      <source>Ask the parser</source>
      <translation>询问句法分析器</translation>
    </message>
    <message>
      <source>At least one word must stay.</source>
      <translation>至少要保留一个词。</translation>
    </message>
    <message>
      <source>At most so many, on the unreviewed text</source>
      <translation>在未审校文本上最多进行的轮数</translation>
    </message>
    <message>
      <source>At most {0} suffixes may be empty.</source>
      <comment>engine</comment>
      <translation>最多只能有 {0} 个空后缀。</translation>
    </message>
    <message>
      <source>Attach each punctuation mark that crosses an arc to the nearest head where it does not</source>
      <translation>把每个与弧交叉的标点改挂到不会交叉的最近中心词上</translation>
    </message>
    <message>
      <source>Attached empty node</source>
      <comment>engine</comment>
      <translation>空节点有基本依存</translation>
    </message>
    <message>
      <source>Automatic size</source>
      <translation>自动大小</translation>
    </message>
    <message>
      <source>Auxiliary or copula</source>
      <translation>助动词或系词</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Back to Quality</source>
      <translation>返回质量</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>备份</translation>
    </message>
    <message>
      <source>Bad features</source>
      <comment>engine</comment>
      <translation>特征格式有误</translation>
    </message>
    <message>
      <source>Bad id</source>
      <comment>engine</comment>
      <translation>编号有误</translation>
    </message>
    <message>
      <source>Bad parallel id</source>
      <comment>engine</comment>
      <translation>平行编号有误</translation>
    </message>
    <message>
      <source>Bad spacing</source>
      <comment>engine</comment>
      <translation>空格设置有误</translation>
    </message>
    <message>
      <source>Bad translation</source>
      <translation>译文有误</translation>
    </message>
    <message>
      <source>Bad translation, or not</source>
      <translation>标记或取消“译文有误”</translation>
    </message>
    <message>
      <source>Bad verse or chapter number: '{0}'</source>
      <comment>engine</comment>
      <translation>章号或节号有误：“{0}”</translation>
    </message>
    <message>
      <source>Begin another analysis of this form, or a new affix, rule or list</source>
      <translation>为这个词形添加另一种分析，或新建词缀、规则或词表</translation>
    </message>
    <message>
      <source>Beside the tree: frequency, spelling and use</source>
      <translation>决策树之外：频率、拼写和用法</translation>
    </message>
    <message>
      <source>Best first</source>
      <translation>得分高者优先</translation>
    </message>
    <message>
      <source>Best length</source>
      <translation>最佳长度</translation>
    </message>
    <message>
      <source>Better first drafts</source>
      <translation>更好的初稿</translation>
    </message>
    <message>
      <source>Better first drafts…</source>
      <translation>更好的初稿…</translation>
    </message>
    <message>
      <source>Bigram</source>
      <translation>二元组</translation>
    </message>
    <message>
      <source>Bilingual word list</source>
      <translation>双语词表</translation>
    </message>
    <message>
      <source>Both forms in context</source>
      <translation>两种形式的上下文</translation>
    </message>
    <message>
      <source>Break a sentence that is wider than the window into lines</source>
      <translation>将比窗口宽的句子折成多行</translation>
    </message>
    <message>
      <source>Build a treebank for your language, from texts and their translations.</source>
      <translation>利用文本及其译文，为您的语言建立树库。</translation>
    </message>
    <message>
      <source>Built in: a guess</source>
      <translation>内置：猜测</translation>
    </message>
    <message>
      <source>Built-in grammars</source>
      <translation>内置语法</translation>
    </message>
    <message>
      <source>Built-in grammars…</source>
      <translation>内置语法…</translation>
    </message>
    <message>
      <source>Built-in names</source>
      <translation>内置名称</translation>
    </message>
    <message>
      <source>By</source>
      <translation>编辑者</translation>
    </message>
    <message>
      <source>Call off</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>候选原名</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>候选原名</translation>
    </message>
    <message>
      <source>Change a value in the words found</source>
      <translation>修改所找到的词的某项取值</translation>
    </message>
    <message>
      <source>Change affix</source>
      <translation>修改词缀</translation>
    </message>
    <message>
      <source>Change comments</source>
      <translation>修改注释</translation>
    </message>
    <message>
      <source>Change deps</source>
      <translation>修改增强依存</translation>
    </message>
    <message>
      <source>Change empty node</source>
      <translation>修改空节点</translation>
    </message>
    <message>
      <source>Change enhanced arcs</source>
      <translation>修改增强依存弧</translation>
    </message>
    <message>
      <source>Change feats</source>
      <translation>修改形态特征</translation>
    </message>
    <message>
      <source>Change flag</source>
      <translation>修改标记</translation>
    </message>
    <message>
      <source>Change form</source>
      <translation>修改词形</translation>
    </message>
    <message>
      <source>Change gloss</source>
      <translation>修改释义</translation>
    </message>
    <message>
      <source>Change head</source>
      <translation>修改中心词</translation>
    </message>
    <message>
      <source>Change how the word is written</source>
      <translation>修改该词的写法</translation>
    </message>
    <message>
      <source>Change it or switch it off in the Grammar tab</source>
      <translation>请在“语法”标签页中修改或关闭它</translation>
    </message>
    <message>
      <source>Change label</source>
      <translation>修改依存关系</translation>
    </message>
    <message>
      <source>Change languages</source>
      <translation>修改语言</translation>
    </message>
    <message>
      <source>Change lemma</source>
      <translation>修改词元</translation>
    </message>
    <message>
      <source>Change lexicon</source>
      <translation>修改词库</translation>
    </message>
    <message>
      <source>Change list</source>
      <translation>修改词表</translation>
    </message>
    <message>
      <source>Change misc</source>
      <translation>修改杂项</translation>
    </message>
    <message>
      <source>Change model</source>
      <translation>更换模型</translation>
    </message>
    <message>
      <source>Change multiword token</source>
      <translation>修改多词形符</translation>
    </message>
    <message>
      <source>Change note</source>
      <translation>修改备注</translation>
    </message>
    <message>
      <source>Change reference</source>
      <translation>修改参考句</translation>
    </message>
    <message>
      <source>Change rule</source>
      <translation>修改规则</translation>
    </message>
    <message>
      <source>Change scheme</source>
      <translation>修改标注体系</translation>
    </message>
    <message>
      <source>Change settings</source>
      <translation>修改设置</translation>
    </message>
    <message>
      <source>Change tag</source>
      <translation>修改词性</translation>
    </message>
    <message>
      <source>Change the corpus's languages, the translation that is shown, and the scheme</source>
      <translation>修改语料库的语言、显示的译文和标注体系</translation>
    </message>
    <message>
      <source>Change the label of the selected word's arc</source>
      <translation>修改所选词的依存关系</translation>
    </message>
    <message>
      <source>Change the selected word's part of speech</source>
      <translation>修改所选词的词性</translation>
    </message>
    <message>
      <source>Change the word's MISC items</source>
      <translation>修改该词的 MISC 项</translation>
    </message>
    <message>
      <source>Change the word's features</source>
      <translation>修改该词的形态特征</translation>
    </message>
    <message>
      <source>Change the word's gloss. One that its form has elsewhere is offered</source>
      <translation>修改该词的释义。该词形在别处的释义会作为候选</translation>
    </message>
    <message>
      <source>Change the word's lemma</source>
      <translation>修改该词的词元</translation>
    </message>
    <message>
      <source>Change xpos</source>
      <translation>修改语言专用词性</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>改动数</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>改动</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>待查</translation>
    </message>
    <message>
      <source>Check again</source>
      <translation>重新检查</translation>
    </message>
    <message>
      <source>Check the first rows:</source>
      <translation>请检查开头几行：</translation>
    </message>
    <message>
      <source>Check the languages and the first sentences:</source>
      <translation>请检查语言和开头几句：</translation>
    </message>
    <message>
      <source>Check the pairing</source>
      <translation>检查配对</translation>
    </message>
    <message>
      <source>Check the release</source>
      <translation>检查发布版</translation>
    </message>
    <message>
      <source>Check the trees</source>
      <translation>检查依存树</translation>
    </message>
    <message>
      <source>Check {0}.</source>
      <comment>engine</comment>
      <translation>请检查 {0:m}。</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>正在检查</translation>
    </message>
    <message>
      <source>Checking {0}</source>
      <comment>engine</comment>
      <translation>正在校验 {0}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Checks: all pass</source>
      <translation>检查：全部通过</translation>
    </message>
    <message>
      <source>Checks: click one to go to its word</source>
      <translation>检查结果：单击可转到相应的词</translation>
    </message>
    <message numerus="yes">
      <source>Checks: {count:,} problems</source>
      <translation>
        <numerusform>检查：{count:,} 个问题</numerusform>
      </translation>
    </message>
    <message>
      <source>Check…</source>
      <translation>检查…</translation>
    </message>
    <message>
      <source>Chinese entities</source>
      <translation>中文命名实体</translation>
    </message>
    <message>
      <source>Chinese treebank</source>
      <translation>汉语树库</translation>
    </message>
    <message>
      <source>Choose a folder, or type its whole path.</source>
      <translation>请选择文件夹，或输入其完整路径。</translation>
    </message>
    <message>
      <source>Choose a language from the list.</source>
      <translation>请从列表中选择一种语言。</translation>
    </message>
    <message>
      <source>Choose a match, or write the original yourself.</source>
      <translation>请选择一个匹配，或自己填写原名。</translation>
    </message>
    <message>
      <source>Choose its folder in the Models tab, or give a command --neural-model FOLDER</source>
      <translation>请在“模型”标签页中选择它的文件夹，或给命令加上 --neural-model FOLDER</translation>
    </message>
    <message>
      <source>Choose one of the tabs that hold nothing yet</source>
      <translation>选择一个还没有内容的标签页</translation>
    </message>
    <message>
      <source>Choose one to see its matches. Enter keeps it.</source>
      <translation>选择一条即可查看其匹配。按回车键保留。</translation>
    </message>
    <message>
      <source>Choose one, or type its name</source>
      <translation>选择一项，或输入其名称</translation>
    </message>
    <message>
      <source>Choose one, say what it means, and press Enter.</source>
      <translation>选择一个，填写其含义，然后按回车键。</translation>
    </message>
    <message>
      <source>Choose the arc to remove, then press Enter</source>
      <translation>选择要删除的弧，然后按 Enter</translation>
    </message>
    <message>
      <source>Choose the encoder's folder</source>
      <translation>选择编码器所在的文件夹</translation>
    </message>
    <message>
      <source>Choose the file or files of your corpus.</source>
      <translation>请选择语料文件。</translation>
    </message>
    <message>
      <source>Choose the folder</source>
      <translation>选择文件夹</translation>
    </message>
    <message>
      <source>Choose the languages…</source>
      <translation>选择语言…</translation>
    </message>
    <message>
      <source>Choose the word that starts the second sentence: any but the first.</source>
      <translation>请选择第二句的第一个词：除句首词外均可。</translation>
    </message>
    <message>
      <source>Choose two languages from the lists. The target is the one that gets trees.</source>
      <translation>请从列表中选择两种语言。目标语言是要得到依存树的语言。</translation>
    </message>
    <message>
      <source>Choose: {name}</source>
      <translation>选择：{name}</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Choosing</source>
      <translation>正在选取</translation>
    </message>
    <message>
      <source>Clear abbreviations</source>
      <translation>清空缩略语</translation>
    </message>
    <message>
      <source>Clear compression</source>
      <translation>清空语句压缩</translation>
    </message>
    <message>
      <source>Clear entities</source>
      <translation>清空命名实体</translation>
    </message>
    <message>
      <source>Clear names</source>
      <translation>清空译名</translation>
    </message>
    <message>
      <source>Clear this tab</source>
      <translation>清空此选项卡</translation>
    </message>
    <message>
      <source>Click a cell, or press Space, to link or unlink</source>
      <translation>单击单元格或按空格键，可建立或取消链接</translation>
    </message>
    <message>
      <source>Click a word on each side to link them. Click a line or a cell to unlink.</source>
      <translation>在两侧各单击一个词即可链接。单击连线或单元格可取消链接。</translation>
    </message>
    <message>
      <source>Click a word to pin it as kept or dropped, or its label for the whole subtree.</source>
      <translation>点击词语可将其固定为保留或删除；点击其依存关系则作用于整棵子树。</translation>
    </message>
    <message>
      <source>Click a word to select it</source>
      <translation>点击一个词以选中它</translation>
    </message>
    <message>
      <source>Click a word, then its head. Tab finds a doubtful word, Ctrl+R retrains, ? lists the keys.</source>
      <translation>先点击词语，再点击其中心词。Tab 跳到存疑的词，Ctrl+R 重新训练，? 列出快捷键。</translation>
    </message>
    <message>
      <source>Click the head of {word}, or use the arrows and Enter. Esc calls it off.</source>
      <translation>请单击 {word} 的中心词，或使用方向键和 Enter。按 Esc 放弃。</translation>
    </message>
    <message>
      <source>Close project</source>
      <translation>关闭项目</translation>
    </message>
    <message>
      <source>Close this dialog (Esc)</source>
      <translation>关闭此对话框 (Esc)</translation>
    </message>
    <message>
      <source>Close treegraft. Everything is saved already</source>
      <translation>退出 treegraft。所有内容均已保存</translation>
    </message>
    <message>
      <source>Closest calls first</source>
      <translation>难分高下者优先</translation>
    </message>
    <message>
      <source>Closing '{0}' with no corresponding opening</source>
      <comment>engine</comment>
      <translation>结束标记“{0}”没有对应的开始标记</translation>
    </message>
    <message>
      <source>Co-training</source>
      <translation>协同训练</translation>
    </message>
    <message>
      <source>CoNLL-U trees</source>
      <translation>CoNLL-U 依存树</translation>
    </message>
    <message>
      <source>CoNLL-U trees of the source</source>
      <translation>源语言的 CoNLL-U 依存树</translation>
    </message>
    <message>
      <source>Column {0} gives the ids.</source>
      <comment>engine</comment>
      <translation>第 {0} 列是编号。</translation>
    </message>
    <message>
      <source>Column {0}: {1}</source>
      <comment>engine</comment>
      <translation>第 {0} 列：{1:m}</translation>
    </message>
    <message>
      <source>Comments</source>
      <translation>注释</translation>
    </message>
    <message>
      <source>Comments of the source sentence, which are exported</source>
      <translation>源句的注释（会被导出）</translation>
    </message>
    <message>
      <source>Comments of the target sentence, which are exported</source>
      <translation>目标句的注释（会被导出）</translation>
    </message>
    <message>
      <source>Common noun</source>
      <translation>普通名词</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare the methods</source>
      <translation>比较各方法</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>正在比较</translation>
    </message>
    <message>
      <source>Comparing contexts</source>
      <translation>正在比较上下文</translation>
    </message>
    <message>
      <source>Comparing the forms</source>
      <translation>正在比较两种形式</translation>
    </message>
    <message>
      <source>Comparing the same words</source>
      <translation>正在比较相同的词</translation>
    </message>
    <message>
      <source>Comparing with the rules</source>
      <translation>正在与规则比较</translation>
    </message>
    <message>
      <source>Completing the trees</source>
      <translation>正在补全依存树</translation>
    </message>
    <message>
      <source>Compressing</source>
      <translation>正在压缩</translation>
    </message>
    <message>
      <source>Compressing…</source>
      <translation>正在压缩…</translation>
    </message>
    <message>
      <source>Compression</source>
      <translation>语句压缩</translation>
    </message>
    <message>
      <source>Compression</source>
      <comment>the shortened sentence</comment>
      <translation>压缩句</translation>
    </message>
    <message>
      <source>Compressions</source>
      <translation>压缩句</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Confidence in this pairing: {share:.0%}</source>
      <translation>此配对的置信度：{share:.0%}</translation>
    </message>
    <message>
      <source>Confidence that it has no partner: {share:.0%}</source>
      <translation>它没有对应句的置信度：{share:.0%}</translation>
    </message>
    <message>
      <source>Confirm all</source>
      <translation>全部确认</translation>
    </message>
    <message>
      <source>Confirm and go to the next word</source>
      <translation>确认并转到下一个词</translation>
    </message>
    <message>
      <source>Confirm name</source>
      <translation>确认译名</translation>
    </message>
    <message>
      <source>Confirm pairing</source>
      <translation>确认配对</translation>
    </message>
    <message>
      <source>Confirm the fifth likeliest</source>
      <translation>确认可能性第五的依存弧</translation>
    </message>
    <message>
      <source>Confirm the fourth likeliest</source>
      <translation>确认可能性第四的依存弧</translation>
    </message>
    <message>
      <source>Confirm the likeliest head and label</source>
      <translation>确认最可能的中心词和依存关系</translation>
    </message>
    <message>
      <source>Confirm the second likeliest</source>
      <translation>确认可能性第二的依存弧</translation>
    </message>
    <message>
      <source>Confirm the selected suggestion, and select the next</source>
      <translation>确认所选建议，并选中下一个</translation>
    </message>
    <message>
      <source>Confirm the suggestion</source>
      <translation>确认建议</translation>
    </message>
    <message>
      <source>Confirm the third likeliest</source>
      <translation>确认可能性第三的依存弧</translation>
    </message>
    <message>
      <source>Confirm this pair's links as they are, and go to the next pair</source>
      <translation>按现状确认此句对的链接，并转到下一句对</translation>
    </message>
    <message>
      <source>Confirm what is shown of the word, for re-parsing to build on, and select the next</source>
      <translation>确认该词显示出来的内容，供重新分析使用，并选中下一个词</translation>
    </message>
    <message>
      <source>Confirm what is shown, and go on to the next in the queue</source>
      <translation>确认当前内容，并转到队列中的下一项</translation>
    </message>
    <message>
      <source>Confirm word</source>
      <translation>确认词</translation>
    </message>
    <message>
      <source>Confirmed: {name} is {original}.</source>
      <translation>已确认：{name} 即 {original}。</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>Conflicts: tick those that go their way</source>
      <translation>冲突：请勾选采用对方版本的项</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>混淆情况</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>联系方式</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>Contributors</source>
      <translation>贡献者</translation>
    </message>
    <message>
      <source>Coordinating conjunction</source>
      <translation>并列连词</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy all of it</source>
      <translation>复制全部内容</translation>
    </message>
    <message>
      <source>Copy as a LaTeX example</source>
      <translation>复制为 LaTeX 例句</translation>
    </message>
    <message>
      <source>Copy as a glossed example</source>
      <translation>复制为带释义的例句</translation>
    </message>
    <message>
      <source>Copy the basic tree into the enhanced graph</source>
      <translation>将基本树复制到增强图</translation>
    </message>
    <message>
      <source>Copy the sentence with its glosses and translation, as a table for a word processor</source>
      <translation>将句子连同释义和译文复制为表格，供文字处理软件使用</translation>
    </message>
    <message>
      <source>Copy the sentence with its glosses and translation, for the package gb4e</source>
      <translation>复制句子及其释义和译文，供 gb4e 宏包使用</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>正在复制</translation>
    </message>
    <message>
      <source>Corpora</source>
      <translation>语料库</translation>
    </message>
    <message>
      <source>Corpus</source>
      <translation>语料库</translation>
    </message>
    <message>
      <source>Correct each tree, and accept it with Enter</source>
      <translation>逐一修正依存树，按 Enter 接受</translation>
    </message>
    <message>
      <source>Correct either form. The corrected pair is accepted, and this one rejected</source>
      <translation>修正任一形式。修正后的词对将被接受，原词对将被拒绝</translation>
    </message>
    <message>
      <source>Correcting</source>
      <translation>正在校正</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>正在统计</translation>
    </message>
    <message>
      <source>Counting candidates</source>
      <translation>正在统计候选</translation>
    </message>
    <message>
      <source>Counting shared documents</source>
      <translation>正在统计共现文档</translation>
    </message>
    <message>
      <source>Counting the forms…</source>
      <translation>正在统计词形…</translation>
    </message>
    <message>
      <source>Counting the words</source>
      <translation>正在统计词语</translation>
    </message>
    <message>
      <source>Counting word sequences</source>
      <translation>正在统计词序列</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>Counts only the test arcs that you corrected, which are the hard ones.</source>
      <translation>只统计您改正过的测试弧，也就是较难的那些。</translation>
    </message>
    <message>
      <source>Counts the test trees that did not begin as this project's guesses.</source>
      <translation>只统计并非源自本项目猜测的测试树。</translation>
    </message>
    <message>
      <source>Create project</source>
      <translation>创建项目</translation>
    </message>
    <message>
      <source>Credits and licences</source>
      <translation>致谢与许可证</translation>
    </message>
    <message>
      <source>Cross-validating</source>
      <translation>正在交叉验证</translation>
    </message>
    <message>
      <source>Cross-validation is plotted here.</source>
      <translation>此处显示交叉验证曲线。</translation>
    </message>
    <message>
      <source>Crossing punctuation</source>
      <comment>engine</comment>
      <translation>标点弧交叉</translation>
    </message>
    <message>
      <source>Curves</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>DEPS only repeats the basic trees: leave it empty</source>
      <translation>DEPS 只是重复了基本依存树：请留空</translation>
    </message>
    <message>
      <source>Damaged in the project file, and left out: {0}.</source>
      <comment>engine</comment>
      <translation>在项目文件中已损坏而未写入：{0}。</translation>
    </message>
    <message>
      <source>Decide many forms at once, from a TSV, CSV or xlsx file</source>
      <translation>用 TSV、CSV 或 xlsx 文件一次确定多个词形</translation>
    </message>
    <message>
      <source>Decide, and go on</source>
      <translation>确定并继续</translation>
    </message>
    <message>
      <source>Default: {method}</source>
      <translation>默认：{method}</translation>
    </message>
    <message>
      <source>Defaults</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete empty node</source>
      <translation>删除空节点</translation>
    </message>
    <message>
      <source>Delete it all to get the built-in table back.</source>
      <translation>删除全部内容即可恢复内置评分表。</translation>
    </message>
    <message>
      <source>Delete node</source>
      <translation>删除节点</translation>
    </message>
    <message>
      <source>Delete the empty node</source>
      <translation>删除空节点</translation>
    </message>
    <message>
      <source>Delete the empty node that is selected in the table, with its arcs</source>
      <translation>删除表格中选中的空节点及其弧</translation>
    </message>
    <message>
      <source>Dependency trees, projected from a translation or imported, for you to correct.</source>
      <translation>从译文投射或从文件导入的依存树，供您校正。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>详情…</translation>
    </message>
    <message>
      <source>Determiner</source>
      <translation>限定词</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>词典</translation>
    </message>
    <message>
      <source>Did you mean this?</source>
      <translation>您是不是想输入这个？</translation>
    </message>
    <message>
      <source>Did you mean {0}?</source>
      <comment>engine</comment>
      <translation>您是指 {0} 吗？</translation>
    </message>
    <message>
      <source>Disagreement first</source>
      <translation>有分歧者优先</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Dismiss finding</source>
      <translation>忽略发现</translation>
    </message>
    <message>
      <source>Dismiss this likely mistake, for as long as its arc stays as it is</source>
      <translation>忽略这个疑似错误，直到其弧发生变化</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>已忽略</translation>
    </message>
    <message>
      <source>Divide the sentences afresh</source>
      <translation>重新划分句子</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Documents that earlier releases had in several parts stay so: {0}.</source>
      <comment>engine</comment>
      <translation>在先前发布版中跨多个部分的文档保持原状：{0}。</translation>
    </message>
    <message>
      <source>Does it keep what matters? 5 is best</source>
      <translation>是否保留了重要信息？5 分为最佳</translation>
    </message>
    <message>
      <source>Done. One Undo takes it all back.</source>
      <translation>已完成。撤销一次即可全部恢复。</translation>
    </message>
    <message>
      <source>Double-click a confusion to see its sentences.</source>
      <translation>双击某项混淆可查看相关句子。</translation>
    </message>
    <message>
      <source>Double-click a sentence to correct its tree.</source>
      <translation>双击句子即可校正其依存树。</translation>
    </message>
    <message>
      <source>Doubt</source>
      <translation>存疑度</translation>
    </message>
    <message>
      <source>Doubt it again</source>
      <translation>重新存疑</translation>
    </message>
    <message>
      <source>Doubtful pairing</source>
      <translation>配对存疑</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Download NTREX's parallel news in any two of its languages, and make a project of it</source>
      <translation>下载 NTREX 任意两种语言的平行新闻，并用它新建项目</translation>
    </message>
    <message>
      <source>Download a public corpus to learn from</source>
      <translation>下载用于训练的公开语料库</translation>
    </message>
    <message>
      <source>Download and add</source>
      <translation>下载并添加</translation>
    </message>
    <message>
      <source>Download and create a project…</source>
      <translation>下载并新建项目…</translation>
    </message>
    <message>
      <source>Download and learn to split Khmer</source>
      <translation>下载并学习高棉语分词</translation>
    </message>
    <message>
      <source>Download and project</source>
      <translation>下载并投射</translation>
    </message>
    <message>
      <source>Download and train the parser</source>
      <translation>下载并训练句法分析器</translation>
    </message>
    <message>
      <source>Download and train the source parser</source>
      <translation>下载并训练源语言句法分析器</translation>
    </message>
    <message>
      <source>Download it in the Models tab, or give a command --neural</source>
      <translation>请在“模型”标签页中下载，或给命令加上 --neural</translation>
    </message>
    <message>
      <source>Download {size} and set up</source>
      <translation>下载 {size} 并设置</translation>
    </message>
    <message>
      <source>Downloaded once, for all projects</source>
      <translation>只下载一次，所有项目共用</translation>
    </message>
    <message>
      <source>Downloading {0}</source>
      <comment>engine</comment>
      <translation>正在下载 {0}</translation>
    </message>
    <message>
      <source>Drag over a name to mark it {type}, or select it and press 1, 2, 3 or T. X splits a word, M merges.</source>
      <translation>拖过名称即标为 {type}；或选中后按 1、2、3 或 T。X 拆分词语，M 合并。</translation>
    </message>
    <message>
      <source>Draw each word as deep as it lies in the tree, or go back to arcs</source>
      <translation>按各词在树中的深度绘制，或改回依存弧</translation>
    </message>
    <message>
      <source>Draw on a side of the corpus that the project has already, without loading it again</source>
      <translation>使用项目已有语料的一侧，无需再次载入</translation>
    </message>
    <message>
      <source>Drop what is typed</source>
      <translation>放弃已输入的内容</translation>
    </message>
    <message>
      <source>Each file is checked against its SHA-256 checksum, except {names}, which is pinned to a fixed version.</source>
      <translation>每个文件都经 SHA-256 校验；{names} 除外，它固定于特定版本。</translation>
    </message>
    <message>
      <source>Each file is checked against its SHA-256 checksum.</source>
      <translation>每个文件都经 SHA-256 校验。</translation>
    </message>
    <message>
      <source>Each format tells the model's suggestions from what you confirmed.</source>
      <translation>每种格式都会区分模型的建议与您确认的内容。</translation>
    </message>
    <message>
      <source>Each pair has its status, so that a mined one is never taken for reviewed.</source>
      <translation>每个词对都带有状态，挖掘结果不会被误认为已审校。</translation>
    </message>
    <message>
      <source>Each retraining that can be scored adds a point here.</source>
      <translation>每次可评测的重新训练都会在此添加一个点。</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Earlier models</source>
      <translation>历史模型</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Edit pair</source>
      <translation>编辑词对</translation>
    </message>
    <message>
      <source>Edit the next row of the list. What you typed waits, unsaved</source>
      <translation>编辑列表的下一行。已输入的内容会暂存，但不保存</translation>
    </message>
    <message>
      <source>Edit the previous row of the list</source>
      <translation>编辑列表的上一行</translation>
    </message>
    <message>
      <source>Edit the scores by which phones are compared</source>
      <translation>编辑音素比较所用的分值</translation>
    </message>
    <message>
      <source>Edit the words in a table. Esc comes back to the tree</source>
      <translation>在表格中编辑各词。按 Esc 返回依存树</translation>
    </message>
    <message>
      <source>Edit the words that start an organisation's name</source>
      <translation>编辑位于机构名开头的词</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>Empty suffixes would lead from {0} back to it.</source>
      <comment>engine</comment>
      <translation>空后缀会从 {0} 绕回它自身。</translation>
    </message>
    <message>
      <source>Encoder</source>
      <translation>编码器</translation>
    </message>
    <message>
      <source>Encoder: {name}.</source>
      <translation>编码器：{name}。</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Encoding sentences</source>
      <translation>正在编码句子</translation>
    </message>
    <message>
      <source>End cut off</source>
      <translation>截去句尾</translation>
    </message>
    <message>
      <source>End the example's name in .html or .tex.</source>
      <translation>例句的文件名须以 .html 或 .tex 结尾。</translation>
    </message>
    <message>
      <source>End the figure's name in .svg, .pdf, .png or .tex.</source>
      <translation>图形文件名须以 .svg、.pdf、.png 或 .tex 结尾。</translation>
    </message>
    <message>
      <source>English entities</source>
      <translation>英语实体</translation>
    </message>
    <message>
      <source>English treebank</source>
      <translation>英语树库</translation>
    </message>
    <message>
      <source>Enhanced</source>
      <translation>增强依存</translation>
    </message>
    <message>
      <source>Enhanced adds nothing</source>
      <comment>engine</comment>
      <translation>增强依存无新内容</translation>
    </message>
    <message>
      <source>Enhanced cut off</source>
      <comment>engine</comment>
      <translation>增强依存图不连通</translation>
    </message>
    <message>
      <source>Enhanced graph</source>
      <translation>增强图</translation>
    </message>
    <message>
      <source>Enhanced head</source>
      <comment>engine</comment>
      <translation>增强依存中心词有误</translation>
    </message>
    <message>
      <source>Enhanced in some</source>
      <comment>engine</comment>
      <translation>仅部分句子有增强依存</translation>
    </message>
    <message>
      <source>Enhanced order</source>
      <comment>engine</comment>
      <translation>增强依存顺序有误</translation>
    </message>
    <message>
      <source>Enhanced orphan</source>
      <comment>engine</comment>
      <translation>增强依存中有 orphan</translation>
    </message>
    <message>
      <source>Enhanced root label</source>
      <comment>engine</comment>
      <translation>增强依存的 root 有误</translation>
    </message>
    <message>
      <source>Enough rows are reviewed to train, and enough held-out ones to score on.</source>
      <translation>已审校的记录足够训练，留出的记录也足够评分。</translation>
    </message>
    <message>
      <source>Enter shortens a long form, and expands a short one</source>
      <translation>按 Enter 可缩略较长的形式，或还原较短的形式</translation>
    </message>
    <message>
      <source>Entities</source>
      <translation>命名实体</translation>
    </message>
    <message>
      <source>Entities, or problem</source>
      <translation>命名实体或问题</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Errors on the held-out sentences: choose one to see it</source>
      <translation>留出句上的错误：选择一项即可查看</translation>
    </message>
    <message>
      <source>Errors: {errors:,}. Warnings: {warnings:,}.</source>
      <translation>错误：{errors:,}。警告：{warnings:,}。</translation>
    </message>
    <message>
      <source>Every labelled word is part of an entity, so nothing shows what an ordinary word is. Label whole sentences, not a list of names.</source>
      <translation>已标注的词全都属于命名实体，无从学习普通词。请标注完整的句子，而不是名称列表。</translation>
    </message>
    <message>
      <source>Every sentence has a tree now. Correct and accept them in the Trees tab.</source>
      <translation>每个句子都已有依存树。请在“依存树”选项卡中校正并接受。</translation>
    </message>
    <message>
      <source>Every sentence with a tree that the model has not learned from is rated.</source>
      <translation>所有带依存树且未用于训练的句子均已评分。</translation>
    </message>
    <message>
      <source>Every translation with trees has a vote on the target's tree</source>
      <translation>每份带依存树的译文都参与目标依存树的投票</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Expand</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export as a figure</source>
      <translation>导出为图形</translation>
    </message>
    <message>
      <source>Export as a figure…</source>
      <translation>导出为图形…</translation>
    </message>
    <message>
      <source>Export as a glossed example</source>
      <translation>导出为带释义的例句</translation>
    </message>
    <message>
      <source>Export as a glossed example…</source>
      <translation>导出为带释义的例句…</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>导出模型</translation>
    </message>
    <message>
      <source>Export the sentences with this status</source>
      <translation>导出处于此状态的句子</translation>
    </message>
    <message>
      <source>Export the source parser…</source>
      <translation>导出源语言句法分析器…</translation>
    </message>
    <message>
      <source>Export the table of words…</source>
      <translation>导出词表…</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extend to the left</source>
      <translation>向左扩选</translation>
    </message>
    <message>
      <source>Extend to the right</source>
      <translation>向右扩选</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Features</source>
      <comment>engine</comment>
      <translation>特征</translation>
    </message>
    <message>
      <source>Features, as Case=Acc|Number=Plur. Tab completes</source>
      <translation>特征，如 Case=Acc|Number=Plur。按 Tab 补全</translation>
    </message>
    <message>
      <source>Features…</source>
      <translation>形态特征…</translation>
    </message>
    <message>
      <source>Few known abbreviations are made in this way.</source>
      <translation>很少有已知缩略语以这种方式构成。</translation>
    </message>
    <message>
      <source>Few known pairs occur here, so the tree starts from built-in, model-written tests.</source>
      <translation>语料中的已知词对很少，决策树将从模型编写的内置判定条件起步。</translation>
    </message>
    <message>
      <source>Fifth likeliest arc</source>
      <translation>可能性第五的依存弧</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>文件名太长</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Filter by form, translation, tag or gloss</source>
      <translation>按词形、译词、词性或释义筛选</translation>
    </message>
    <message>
      <source>Filter reason</source>
      <translation>过滤原因</translation>
    </message>
    <message>
      <source>Filter the forms</source>
      <translation>筛选词形</translation>
    </message>
    <message>
      <source>Filtered or not</source>
      <translation>不论是否过滤</translation>
    </message>
    <message>
      <source>Filtered pairs are left out of training</source>
      <translation>被过滤的句对不参与训练</translation>
    </message>
    <message>
      <source>Filtered: {reason}</source>
      <translation>已过滤：{reason}</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find text</source>
      <translation>查找文本</translation>
    </message>
    <message>
      <source>Find the corpus's names</source>
      <translation>查找语料库中的名字</translation>
    </message>
    <message>
      <source>Find the original spelling of a transliterated name, such as Arthur for 亞瑟, and the English passages that mention it.</source>
      <translation>查找音译名的原文拼写（如“亞瑟”对应 Arthur），以及提到它的英文段落。</translation>
    </message>
    <message>
      <source>Find words and patterns in the whole corpus</source>
      <translation>在整个语料库中查找词和模式</translation>
    </message>
    <message>
      <source>Find, or add with Enter</source>
      <translation>查找，或按 Enter 添加</translation>
    </message>
    <message>
      <source>Finding affixes</source>
      <translation>正在查找词缀</translation>
    </message>
    <message>
      <source>Finding candidates</source>
      <translation>正在查找候选</translation>
    </message>
    <message>
      <source>Finding neural links</source>
      <translation>正在用神经模型查找链接</translation>
    </message>
    <message>
      <source>Finding rivals</source>
      <translation>正在查找竞争项</translation>
    </message>
    <message>
      <source>Finding stems</source>
      <translation>正在查找词干</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>发现</translation>
    </message>
    <message>
      <source>First</source>
      <translation>首位</translation>
    </message>
    <message>
      <source>First</source>
      <comment>page</comment>
      <translation>首页</translation>
    </message>
    <message>
      <source>First UD version</source>
      <translation>首个 UD 版本</translation>
    </message>
    <message>
      <source>First drafts</source>
      <translation>首批初稿</translation>
    </message>
    <message>
      <source>First page</source>
      <translation>转到首页</translation>
    </message>
    <message>
      <source>First word</source>
      <translation>第一个词</translation>
    </message>
    <message>
      <source>Fit each sentence as far as it stays readable</source>
      <translation>在保持清晰可读的前提下适配每个句子</translation>
    </message>
    <message>
      <source>Fit to width</source>
      <translation>适合宽度</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>标记</translation>
    </message>
    <message>
      <source>Flag or unflag</source>
      <translation>标记或取消标记</translation>
    </message>
    <message>
      <source>Flag the sentence to come back to it, or take the flag off</source>
      <translation>标记此句以便日后查看，或取消标记</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>已标记</translation>
    </message>
    <message>
      <source>Flagged as a doubtful pairing: {0} of {1}.</source>
      <comment>engine</comment>
      <translation>标记为配对存疑：{0} 个，共 {1} 个。</translation>
    </message>
    <message>
      <source>Flagged or not</source>
      <translation>不论是否标记</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>标记</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>For UD's levels 4 and 5 too, install its validator, udvalidate.</source>
      <translation>若还要检查 UD 的第 4、5 级，请安装其验证器 udvalidate。</translation>
    </message>
    <message>
      <source>For entities, transliterated names, abbreviations or compression.</source>
      <translation>用于命名实体、音译名、缩略语或语句压缩。</translation>
    </message>
    <message>
      <source>For features: Case=Acc sets one, Case= removes it</source>
      <translation>形态特征：Case=Acc 表示设置，Case= 表示移除</translation>
    </message>
    <message>
      <source>For most languages, an encoder gives far better first trees.</source>
      <translation>对大多数语言，编码器能给出好得多的初始依存树。</translation>
    </message>
    <message>
      <source>For perplexity, add text for the language model in Settings.</source>
      <translation>如需困惑度，请在“设置”中为语言模型添加文本。</translation>
    </message>
    <message>
      <source>Form</source>
      <translation>词形</translation>
    </message>
    <message>
      <source>Form</source>
      <comment>short or full</comment>
      <translation>缩略语或全称</translation>
    </message>
    <message>
      <source>Formatting codes left out: {0}.</source>
      <comment>engine</comment>
      <translation>已略去的格式代码：{0}。</translation>
    </message>
    <message>
      <source>Forms</source>
      <translation>词形</translation>
    </message>
    <message>
      <source>Form…</source>
      <translation>词形…</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>识别结果</translation>
    </message>
    <message>
      <source>Found by</source>
      <translation>发现者</translation>
    </message>
    <message>
      <source>Found, but in the list already: {0}.</source>
      <comment>engine</comment>
      <translation>已找到，但列表中已有：{0}。</translation>
    </message>
    <message>
      <source>Fourth likeliest arc</source>
      <translation>可能性第四的依存弧</translation>
    </message>
    <message>
      <source>Free translation</source>
      <translation>意译</translation>
    </message>
    <message>
      <source>From FLEx, ELAN or Toolbox, a text and its translation, or a treebank.</source>
      <translation>可来自 FLEx、ELAN 或 Toolbox，也可以是文本及其译文，或一个树库。</translation>
    </message>
    <message>
      <source>From pair {number} through pair</source>
      <translation>从句对 {number} 到句对</translation>
    </message>
    <message>
      <source>From slot</source>
      <translation>起始槽位</translation>
    </message>
    <message>
      <source>From {name}.</source>
      <translation>来自 {name}。</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>全称</translation>
    </message>
    <message>
      <source>Full form</source>
      <translation>全称</translation>
    </message>
    <message>
      <source>Full form, at least</source>
      <translation>全称最低频次</translation>
    </message>
    <message numerus="yes">
      <source>Full form, {count:,} times</source>
      <translation>
        <numerusform>全称，{count:,} 次</numerusform>
      </translation>
    </message>
    <message>
      <source>Full forms that fit a template</source>
      <translation>符合模板的全称</translation>
    </message>
    <message>
      <source>Further translations, kept as comments: {0}.</source>
      <comment>engine</comment>
      <translation>其他译文，已保留为注释行：{0}。</translation>
    </message>
    <message>
      <source>Gathering evidence</source>
      <translation>正在收集证据</translation>
    </message>
    <message>
      <source>Genre</source>
      <translation>体裁</translation>
    </message>
    <message>
      <source>Genres are small English words between spaces, as in news wiki.</source>
      <translation>体裁用小写英文单词表示，以空格分隔，如 news wiki。</translation>
    </message>
    <message>
      <source>Get an encoder and treebanks of other languages, or change those of this project</source>
      <translation>获取编码器和其他语言的树库，或更改本项目所用的</translation>
    </message>
    <message>
      <source>Get data</source>
      <translation>获取数据</translation>
    </message>
    <message>
      <source>Get data…</source>
      <translation>获取数据…</translation>
    </message>
    <message>
      <source>Get the encoder…</source>
      <translation>获取编码器…</translation>
    </message>
    <message>
      <source>Give a word, or a condition such as tag=VERB, on each side of &lt; and &gt;.</source>
      <translation>请在 &lt; 和 &gt; 的两侧各写一个词，或 tag=VERB 之类的条件。</translation>
    </message>
    <message>
      <source>Give every sentence a first tree</source>
      <translation>为每个句子生成初始依存树</translation>
    </message>
    <message>
      <source>Give labelled files, or --projected with a file of projected spans.</source>
      <translation>请提供已标注的文件，或用 --projected 提供投射片段的文件。</translation>
    </message>
    <message>
      <source>Give the aligner a table of words and their translations</source>
      <translation>为词对齐器提供词语及其译文的对照表</translation>
    </message>
    <message>
      <source>Give the corpus's sentences another translation, from a file with a line for each</source>
      <translation>从每行一句的文件为语料中的句子再添加一种译文</translation>
    </message>
    <message>
      <source>Give the list {0} a tag, so that the analyser can use it.</source>
      <comment>engine</comment>
      <translation>请给词表 {0} 指定词性，分析器才能使用它。</translation>
    </message>
    <message>
      <source>Give the selected word another head: move to it, then press this key or Enter</source>
      <translation>为所选词另选中心词：移到该词后按此键或 Enter</translation>
    </message>
    <message>
      <source>Give the selected word or empty node one more head in the enhanced graph</source>
      <translation>在增强图中为所选的词或空节点再添加一个中心词</translation>
    </message>
    <message>
      <source>Give the web address of the licence {0}, or choose one of {1}.</source>
      <comment>engine</comment>
      <translation>请给出许可证 {0} 的网址，或选择以下之一：{1}。</translation>
    </message>
    <message>
      <source>Give this tab's own sentences and their entities to the corpus, which every tab shares</source>
      <translation>把本标签页自己的句子及其命名实体并入各标签页共用的语料</translation>
    </message>
    <message>
      <source>Give {0} a tag, a lemma, features or a gloss.</source>
      <comment>engine</comment>
      <translation>请给 {0} 指定词性、词元、特征或释义。</translation>
    </message>
    <message>
      <source>Given a new sent_id, since theirs was taken: {0} ({1} is {2}).</source>
      <comment>engine</comment>
      <translation>因 sent_id 已被占用而重新编号：{0}（{1:m} 现为 {2}）。</translation>
    </message>
    <message>
      <source>Gloss</source>
      <translation>释义</translation>
    </message>
    <message>
      <source>Gloss. Elsewhere: {glosses}</source>
      <translation>释义。别处用过：{glosses}</translation>
    </message>
    <message>
      <source>Glossed examples for LaTeX</source>
      <translation>带释义的例句（LaTeX）</translation>
    </message>
    <message>
      <source>Glossed examples for a word processor</source>
      <translation>带释义的例句（文字处理软件）</translation>
    </message>
    <message>
      <source>Glosses</source>
      <translation>词义注释</translation>
    </message>
    <message>
      <source>Glosses</source>
      <comment>a tier</comment>
      <translation>释义</translation>
    </message>
    <message>
      <source>Glosses</source>
      <comment>engine</comment>
      <translation>释义</translation>
    </message>
    <message>
      <source>Glosses of whole words</source>
      <translation>整词释义</translation>
    </message>
    <message>
      <source>Gloss…</source>
      <translation>释义…</translation>
    </message>
    <message>
      <source>Go ahead (Enter)</source>
      <translation>继续 (Enter)</translation>
    </message>
    <message>
      <source>Go back to here</source>
      <translation>回到此处</translation>
    </message>
    <message>
      <source>Go back to the welcome page. Everything is saved already</source>
      <translation>返回欢迎页。所有内容均已保存</translation>
    </message>
    <message>
      <source>Go back to the word that Tab led to before</source>
      <translation>返回上次按 Tab 转到的词</translation>
    </message>
    <message>
      <source>Go on with the built-in parser alone</source>
      <translation>只用内置的句法分析器继续</translation>
    </message>
    <message>
      <source>Go to Trees</source>
      <translation>前往“依存树”</translation>
    </message>
    <message>
      <source>Go to the affixes</source>
      <translation>转到词缀</translation>
    </message>
    <message>
      <source>Go to the findings of the Quality tab, where you left them</source>
      <translation>回到质量页中您上次所在的发现</translation>
    </message>
    <message>
      <source>Go to the lexicon, and filter its forms</source>
      <translation>转到词库并筛选词形</translation>
    </message>
    <message>
      <source>Go to the next sentence, or the next row of the list</source>
      <translation>转到下一句，或列表的下一行</translation>
    </message>
    <message>
      <source>Go to the next tab</source>
      <translation>转到下一个选项卡</translation>
    </message>
    <message>
      <source>Go to the page before</source>
      <translation>返回上一页</translation>
    </message>
    <message>
      <source>Go to the previous sentence, or the previous row of the list</source>
      <translation>转到上一句，或列表的上一行</translation>
    </message>
    <message>
      <source>Go to the previous tab</source>
      <translation>转到上一个选项卡</translation>
    </message>
    <message>
      <source>Go to the rules</source>
      <translation>转到规则</translation>
    </message>
    <message>
      <source>Go to the word lists</source>
      <translation>转到词表</translation>
    </message>
    <message>
      <source>Go to this word, to mend it</source>
      <translation>转到该词以便修正</translation>
    </message>
    <message>
      <source>Go to what you typed and have not saved</source>
      <translation>转到已输入但尚未保存的内容</translation>
    </message>
    <message>
      <source>Goeswith annotated</source>
      <comment>engine</comment>
      <translation>goeswith 部分带标注</translation>
    </message>
    <message>
      <source>Goeswith gap</source>
      <comment>engine</comment>
      <translation>goeswith 部分不连续</translation>
    </message>
    <message>
      <source>Goeswith spacing</source>
      <comment>engine</comment>
      <translation>goeswith 部分无空格</translation>
    </message>
    <message>
      <source>Goeswith typo</source>
      <comment>engine</comment>
      <translation>goeswith 缺少 Typo</translation>
    </message>
    <message>
      <source>Grammar</source>
      <translation>语法</translation>
    </message>
    <message>
      <source>Grammar and pins come before the length. Words over or under it: {excess}</source>
      <translation>语法和固定的词优先于长度。超出或不足的词数：{excess}</translation>
    </message>
    <message>
      <source>Grammars</source>
      <translation>语法文件</translation>
    </message>
    <message>
      <source>Grammaticality</source>
      <translation>合语法性</translation>
    </message>
    <message>
      <source>Grouping words</source>
      <translation>正在进行词聚类</translation>
    </message>
    <message>
      <source>Growing the tree</source>
      <translation>正在生成决策树</translation>
    </message>
    <message>
      <source>Guess a tree for each sentence, with no translation to project from</source>
      <translation>在没有译文可供投射时，为每个句子猜测一棵树</translation>
    </message>
    <message>
      <source>Guess the unreviewed trees again, by the grammar as it is now. Corrections stay</source>
      <translation>按当前语法重新猜测未审校的依存树。人工修改保持不变</translation>
    </message>
    <message>
      <source>Guessed</source>
      <translation>猜测</translation>
    </message>
    <message>
      <source>Guessed sounds</source>
      <translation>猜测的读音</translation>
    </message>
    <message>
      <source>Guessed values</source>
      <translation>猜测的值</translation>
    </message>
    <message>
      <source>Guesses that are left empty: {0}.</source>
      <comment>engine</comment>
      <translation>留空的猜测：{0:w}。</translation>
    </message>
    <message>
      <source>Guesses that came back changed: {0}. They are conflicts, unless you say whether a person or a tool changed them.</source>
      <comment>engine</comment>
      <translation>返回时已被改动的猜测：{0}。除非您说明是人还是工具改的，否则算作冲突。</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>标注规范</translation>
    </message>
    <message>
      <source>HEAD {0} is not a word's number</source>
      <comment>engine</comment>
      <translation>HEAD {0} 不是词的编号</translation>
    </message>
    <message>
      <source>HEAD {0}, but there is no word {1}</source>
      <comment>engine</comment>
      <translation>HEAD 为 {0}，但没有第 {1} 个词</translation>
    </message>
    <message>
      <source>Has a note</source>
      <translation>有备注</translation>
    </message>
    <message>
      <source>Have each reviewed tree judged by a parser that has learned from the other trees</source>
      <translation>让从其他树学习的句法分析器评判每棵已审校的树</translation>
    </message>
    <message>
      <source>Head</source>
      <translation>中心词</translation>
    </message>
    <message>
      <source>Head by number…</source>
      <translation>按编号指定中心词…</translation>
    </message>
    <message>
      <source>Head must precede</source>
      <comment>engine</comment>
      <translation>中心词应在前</translation>
    </message>
    <message>
      <source>Head tags against dependent tags</source>
      <translation>中心词词性与从属词词性对照</translation>
    </message>
    <message>
      <source>Head: {0}</source>
      <comment>engine</comment>
      <translation>中心词：{0:m}</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>有表头</translation>
    </message>
    <message>
      <source>Header if recognised</source>
      <translation>自动识别表头</translation>
    </message>
    <message>
      <source>Held out</source>
      <translation>留出</translation>
    </message>
    <message>
      <source>Here already, and given the files' entities: {0}.</source>
      <comment>engine</comment>
      <translation>已存在，并加上了文件中的命名实体：{0}。</translation>
    </message>
    <message>
      <source>Here already, and left as they are: {0}.</source>
      <comment>engine</comment>
      <translation>已存在，保持不变：{0}。</translation>
    </message>
    <message>
      <source>Here: {arc}</source>
      <translation>此处：{arc}</translation>
    </message>
    <message>
      <source>Hide this message</source>
      <translation>隐藏此消息</translation>
    </message>
    <message>
      <source>Hierarchy in place of arcs</source>
      <translation>以层次图代替依存弧</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>History: double-click an edit to see its record</source>
      <translation>历史：双击一次编辑可查看其记录</translation>
    </message>
    <message>
      <source>Hits</source>
      <translation>搜索结果</translation>
    </message>
    <message>
      <source>Holds</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>How Train learns</source>
      <translation>训练所用的学习方法</translation>
    </message>
    <message>
      <source>How much of each sentence stays</source>
      <translation>每个句子保留多少</translation>
    </message>
    <message>
      <source>How names are matched</source>
      <translation>译名的匹配方式</translation>
    </message>
    <message>
      <source>How often it must occur in the corpus</source>
      <translation>在语料库中至少须出现的次数</translation>
    </message>
    <message>
      <source>How often the reviewed trees keep its changes. An error that was overlooked counts too</source>
      <translation>已审校的依存树保留其改动的比例。被漏看的错误也计在内</translation>
    </message>
    <message>
      <source>How the selected match is scored</source>
      <translation>所选匹配的计分过程</translation>
    </message>
    <message>
      <source>I- may start an entity</source>
      <translation>I- 可作实体开头</translation>
    </message>
    <message>
      <source>ID {0} where {1} should be</source>
      <comment>engine</comment>
      <translation>ID 应为 {1}，实际是 {0}</translation>
    </message>
    <message>
      <source>Id column</source>
      <translation>编号列</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import a dictionary</source>
      <translation>导入词典</translation>
    </message>
    <message>
      <source>Import a dictionary…</source>
      <translation>导入词典…</translation>
    </message>
    <message>
      <source>Import a model</source>
      <translation>导入模型</translation>
    </message>
    <message>
      <source>Import a model…</source>
      <translation>导入模型…</translation>
    </message>
    <message>
      <source>Import a parser…</source>
      <translation>导入句法分析器…</translation>
    </message>
    <message>
      <source>Import a table of words…</source>
      <translation>导入词表…</translation>
    </message>
    <message>
      <source>Import grammar</source>
      <translation>导入语法</translation>
    </message>
    <message>
      <source>Import lexicon</source>
      <translation>导入词库</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>重要性</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>In CoNLL-U, machine-made values carry their origin in MISC.</source>
      <translation>在 CoNLL-U 中，机器生成的值会在 MISC 中注明来源。</translation>
    </message>
    <message>
      <source>In UD</source>
      <translation>UD 中</translation>
    </message>
    <message>
      <source>In context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>In corpus order</source>
      <translation>按语料库顺序</translation>
    </message>
    <message>
      <source>In each row that then has ten columns</source>
      <translation>仅限转换后恰为十列的行</translation>
    </message>
    <message>
      <source>In no reviewed sentence yet.</source>
      <translation>尚未出现在已审校的句子中。</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>审校中</translation>
    </message>
    <message>
      <source>In the chosen trees. A value is a person's if it was imported or confirmed.</source>
      <translation>统计所选的树。导入或确认过的值算作人工标注。</translation>
    </message>
    <message>
      <source>In the file</source>
      <translation>文件中</translation>
    </message>
    <message>
      <source>In the order loaded</source>
      <translation>按载入顺序</translation>
    </message>
    <message>
      <source>In the trees</source>
      <translation>依存树中的标注</translation>
    </message>
    <message>
      <source>In this corpus</source>
      <translation>在本语料库中</translation>
    </message>
    <message>
      <source>In this project</source>
      <translation>本项目中的树库</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>In {0}, guesses came back unchanged without their origin keys.</source>
      <comment>engine</comment>
      <translation>有 {0} 个句子中的猜测原样返回，但丢失了来源标记。</translation>
    </message>
    <message>
      <source>In {0}, these arcs give a cycle or two roots.</source>
      <comment>engine</comment>
      <translation>在 {0} 中，这些依存弧会形成环或两个根节点。</translation>
    </message>
    <message>
      <source>In {0}, you agree on {1} of the {2} that both decided.</source>
      <comment>engine</comment>
      <translation>在{0:w}中，双方都作了判定的有 {2} 项，其中 {1} 项一致。</translation>
    </message>
    <message>
      <source>Indexing</source>
      <translation>正在建立索引</translation>
    </message>
    <message>
      <source>Indicator words</source>
      <translation>指示词</translation>
    </message>
    <message>
      <source>Indicator words…</source>
      <translation>指示词…</translation>
    </message>
    <message>
      <source>Inside a multiword token, a word has no spacing of its own.</source>
      <translation>多词形符内部的词没有自己的空格设置。</translation>
    </message>
    <message>
      <source>Interjection</source>
      <translation>叹词</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <source>Is it well formed? 5 is best</source>
      <translation>是否合乎语法？5 分为最佳</translation>
    </message>
    <message>
      <source>It cannot be read, and does nothing. {0}</source>
      <comment>engine</comment>
      <translation>无法解析，因此不起作用。{0:m}</translation>
    </message>
    <message>
      <source>It has none.</source>
      <translation>目前一个也没有。</translation>
    </message>
    <message>
      <source>It has {0}.</source>
      <comment>engine</comment>
      <translation>现有：{0}。</translation>
    </message>
    <message>
      <source>It holds {0} reviewed and {1} not reviewed.</source>
      <comment>engine</comment>
      <translation>其中 {0} 项已审校，{1} 项未审校。</translation>
    </message>
    <message>
      <source>It is clearly worse than before, so the previous one stays in use.</source>
      <translation>它明显不如从前，因此仍使用原来的模型。</translation>
    </message>
    <message>
      <source>It is clearly worse, and is not in use.</source>
      <translation>它明显更差，未予启用。</translation>
    </message>
    <message>
      <source>It is copied into the project, where you can change it</source>
      <translation>它会被复制到项目中，之后可以修改</translation>
    </message>
    <message>
      <source>It is not shown to be better on your held-out pairs, so it is not the default.</source>
      <translation>它在留出的译名对上未显出优势，因此不作为默认方法。</translation>
    </message>
    <message>
      <source>It is not shown to beat the rules yet, so it is not in use.</source>
      <translation>尚未证明它优于规则，因此未启用。</translation>
    </message>
    <message>
      <source>It is right</source>
      <translation>这是对的</translation>
    </message>
    <message>
      <source>It measures best on your held-out pairs, so it is the default now.</source>
      <translation>它在留出的译名对上表现最好，现已成为默认方法。</translation>
    </message>
    <message>
      <source>Its compressions</source>
      <translation>压缩句</translation>
    </message>
    <message>
      <source>Its first word: all of it goes to the second</source>
      <translation>第一个词：全部归入第二句</translation>
    </message>
    <message>
      <source>Its meaning, in a word or two</source>
      <translation>用一两个词说明其含义</translation>
    </message>
    <message>
      <source>Its parser</source>
      <translation>它的句法分析器</translation>
    </message>
    <message>
      <source>Its spellings, with spaces between</source>
      <translation>它的各种拼写，以空格分隔</translation>
    </message>
    <message>
      <source>Join this sentence and the next, on both sides</source>
      <translation>在两侧同时合并此句与下一句</translation>
    </message>
    <message>
      <source>Joined, to match the other side: {0}.</source>
      <comment>engine</comment>
      <translation>为与另一侧对应而合并的：{0}。</translation>
    </message>
    <message>
      <source>Keep as a new project</source>
      <translation>另存为新项目</translation>
    </message>
    <message>
      <source>Keep as a new project…</source>
      <translation>另存为新项目…</translation>
    </message>
    <message>
      <source>Keep as a standing rule</source>
      <translation>保留为常设规则</translation>
    </message>
    <message>
      <source>Keep only the pairs that obey this rule</source>
      <translation>只保留符合此规则的词对</translation>
    </message>
    <message>
      <source>Keep or drop the subtree</source>
      <translation>保留或删除子树</translation>
    </message>
    <message>
      <source>Keep or drop the word</source>
      <translation>保留或删除该词</translation>
    </message>
    <message>
      <source>Keep the failing trees in</source>
      <translation>保留未通过的树</translation>
    </message>
    <message>
      <source>Keep the spaces that the word has already.</source>
      <translation>请保留词中原有的空格。</translation>
    </message>
    <message>
      <source>Keep them, and declare them automatic</source>
      <translation>保留，并声明为自动标注</translation>
    </message>
    <message>
      <source>Keep what people and the grammar use</source>
      <translation>保留人工标注和语法用到的值</translation>
    </message>
    <message>
      <source>Keep yours</source>
      <translation>保留己方</translation>
    </message>
    <message>
      <source>Keep-or-drop CRF</source>
      <translation>逐字取舍 CRF</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>保留率</translation>
    </message>
    <message>
      <source>Kept as notes: {0}.</source>
      <comment>engine</comment>
      <translation>保留为备注：{0}。</translation>
    </message>
    <message>
      <source>Kept, although they fail validation: {0}.</source>
      <comment>engine</comment>
      <translation>未通过验证但仍保留：{0}。</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>Key to the lines</source>
      <translation>线型图例</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Khmer words and parts of speech</source>
      <translation>高棉语分词与词性</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>错误类别</translation>
    </message>
    <message>
      <source>Kinds of finding</source>
      <translation>发现的类别</translation>
    </message>
    <message>
      <source>Known abbreviations are made in this way.</source>
      <translation>已知缩略语中有以这种方式构成的。</translation>
    </message>
    <message>
      <source>LAS {las}, on {basis}.</source>
      <translation>LAS {las}，依据：{basis}。</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>依存关系</translation>
    </message>
    <message>
      <source>Label outside scheme</source>
      <comment>engine</comment>
      <translation>依存关系不在体系内</translation>
    </message>
    <message>
      <source>Label: {0}</source>
      <comment>engine</comment>
      <translation>依存关系：{0:m}</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Label…</source>
      <translation>依存关系…</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Last</source>
      <comment>page</comment>
      <translation>末页</translation>
    </message>
    <message>
      <source>Last page</source>
      <translation>转到末页</translation>
    </message>
    <message>
      <source>Last word</source>
      <translation>最后一个词</translation>
    </message>
    <message>
      <source>Last, First; Last, First</source>
      <translation>姓, 名; 姓, 名</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>领先分</translation>
    </message>
    <message>
      <source>Learn from the reviewed trees, score the parser, and parse the rest again</source>
      <translation>从已审校的树学习，评测句法分析器，并重新分析其余句子</translation>
    </message>
    <message>
      <source>Learn from the translations, given an entity model or tagged files in their language</source>
      <translation>借助译文语言的实体模型或已标注文件，从译文中学习</translation>
    </message>
    <message>
      <source>Learn from what you have reviewed, score the model, and guess the rest again</source>
      <translation>从已审校的内容学习，评测模型，并重新预测其余内容</translation>
    </message>
    <message>
      <source>Learn from your trees, and draft the others again</source>
      <translation>从您的依存树学习，并重新生成其余的草稿</translation>
    </message>
    <message>
      <source>Learn to split and tag raw text, from CoNLL-U or word/TAG lines</source>
      <translation>从 CoNLL-U 或“词/词性”格式的文本学习分词和词性标注</translation>
    </message>
    <message>
      <source>Learned model</source>
      <translation>习得模型</translation>
    </message>
    <message>
      <source>Learned table</source>
      <translation>习得评分表</translation>
    </message>
    <message>
      <source>Learning contexts</source>
      <translation>正在学习上下文</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>学习曲线</translation>
    </message>
    <message>
      <source>Learning from the encoder</source>
      <translation>正在从编码器学习</translation>
    </message>
    <message>
      <source>Learning from the other trees</source>
      <translation>正在从其他依存树学习</translation>
    </message>
    <message>
      <source>Learning from the projected trees</source>
      <translation>正在从投射树学习</translation>
    </message>
    <message>
      <source>Learning from the related treebanks</source>
      <translation>正在从其他语言的树库学习</translation>
    </message>
    <message>
      <source>Learning from the reviewed trees</source>
      <translation>正在从已审校的树学习</translation>
    </message>
    <message>
      <source>Learning from unlabelled text</source>
      <translation>正在从未标注文本学习</translation>
    </message>
    <message>
      <source>Learning parts of speech</source>
      <translation>正在学习词性</translation>
    </message>
    <message>
      <source>Learning spellings</source>
      <translation>正在学习拼写</translation>
    </message>
    <message>
      <source>Learning stems</source>
      <translation>正在学习词干</translation>
    </message>
    <message>
      <source>Learning to rank short forms</source>
      <translation>正在学习缩略语排序</translation>
    </message>
    <message>
      <source>Learning to split words</source>
      <translation>正在学习分词</translation>
    </message>
    <message>
      <source>Learning what to keep</source>
      <translation>正在学习取舍</translation>
    </message>
    <message>
      <source>Learning with the encoder</source>
      <translation>正在借助编码器学习</translation>
    </message>
    <message>
      <source>Leave every word of this sentence to the model again</source>
      <translation>将此句的所有词重新交由模型决定</translation>
    </message>
    <message>
      <source>Leave the failing trees out</source>
      <translation>排除未通过的树</translation>
    </message>
    <message>
      <source>Leave them empty</source>
      <translation>留空</translation>
    </message>
    <message>
      <source>Leave this out of review and training, and go on</source>
      <translation>不审校此项，也不用于训练，并继续</translation>
    </message>
    <message>
      <source>Leave undecided</source>
      <translation>改为未确定</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>剩余</translation>
    </message>
    <message>
      <source>Left empty, the parser guesses it</source>
      <translation>留空则由句法分析器猜测</translation>
    </message>
    <message>
      <source>Left out of {0}, as no verse text: {1}.</source>
      <comment>engine</comment>
      <translation>{0} 中不属于经文而未导入的内容：{1}。</translation>
    </message>
    <message>
      <source>Left out of {0}: {1}.</source>
      <comment>engine</comment>
      <translation>{0} 中未导入的内容：{1:w}。</translation>
    </message>
    <message>
      <source>Left out, since only {0} has them: {1}.</source>
      <comment>engine</comment>
      <translation>因只见于 {0} 而略去的：{1}。</translation>
    </message>
    <message>
      <source>Left out, since they fail validation: {0}.</source>
      <comment>engine</comment>
      <translation>因未通过验证而略去：{0}。</translation>
    </message>
    <message>
      <source>Left out, since they have arcs that nobody confirmed: {0}.</source>
      <comment>engine</comment>
      <translation>因含有无人确认的依存弧而略去：{0}。</translation>
    </message>
    <message>
      <source>Left out: {0} that need repair or have no {1}.</source>
      <comment>engine</comment>
      <translation>未写入：{0} 个需要修复或没有{1:w}的句子。</translation>
    </message>
    <message>
      <source>Lemma</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Lemmas</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Lemmas</source>
      <comment>engine</comment>
      <translation>词元</translation>
    </message>
    <message>
      <source>Lemma…</source>
      <translation>词元…</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Lengths</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Lengths may differ</source>
      <translation>行数可以不同</translation>
    </message>
    <message>
      <source>Let the guessed arcs settle around what you have confirmed</source>
      <translation>依据您已确认的内容，重新确定预测的依存弧</translation>
    </message>
    <message>
      <source>Levels 4 and 5 were not checked: {0}</source>
      <comment>engine</comment>
      <translation>未检查第 4、5 级：{0:m}</translation>
    </message>
    <message>
      <source>Levels 4 and 5 were not checked: {0} is not installed.</source>
      <comment>engine</comment>
      <translation>未检查第 4、5 级：没有安装 {0}。</translation>
    </message>
    <message>
      <source>Lexicon</source>
      <translation>词库</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>Licence's address</source>
      <translation>许可证网址</translation>
    </message>
    <message>
      <source>Like phrases joined by a conjunction attach to the first of them.</source>
      <translation>由连词连接的同类短语依存于其中的第一个。</translation>
    </message>
    <message>
      <source>Like phrases listed with commas attach to the first of them.</source>
      <translation>以逗号列举的同类短语依存于其中的第一个。</translation>
    </message>
    <message>
      <source>Likeliest arc</source>
      <translation>最可能的依存弧</translation>
    </message>
    <message>
      <source>Likeliest arcs: press the number, or click</source>
      <translation>最可能的依存弧：按数字键或单击</translation>
    </message>
    <message>
      <source>Likely abbreviations of this full form</source>
      <translation>此全称可能的缩略语</translation>
    </message>
    <message>
      <source>Likely arcs appear here once a parser is trained (Models ▸ Retrain).</source>
      <translation>训练句法分析器后（模型 ▸ 重新训练），此处会显示可能的依存弧。</translation>
    </message>
    <message>
      <source>Likely mistakes</source>
      <translation>疑似错误</translation>
    </message>
    <message>
      <source>Line above</source>
      <translation>上一行</translation>
    </message>
    <message>
      <source>Line below</source>
      <translation>下一行</translation>
    </message>
    <message>
      <source>Line {0} names the columns, and nothing above it is a pair.</source>
      <comment>engine</comment>
      <translation>第 {0} 行是列名，其上的内容都不是句对。</translation>
    </message>
    <message>
      <source>Line {0} names the columns.</source>
      <comment>engine</comment>
      <translation>第 {0} 行是列名。</translation>
    </message>
    <message>
      <source>Line {0} of the score table: {1}</source>
      <comment>engine</comment>
      <translation>评分表第 {0} 行：{1:m}</translation>
    </message>
    <message>
      <source>Line {0} of {1} names the columns.</source>
      <comment>engine</comment>
      <translation>{1} 的第 {0} 行是列名。</translation>
    </message>
    <message>
      <source>Line {0}: {1}.</source>
      <comment>engine</comment>
      <translation>第 {0} 行：{1:m}。</translation>
    </message>
    <message>
      <source>Lines that do not match their words, kept as comments: {0}.</source>
      <comment>engine</comment>
      <translation>与词对不上、已保留为注释行的行：{0}。</translation>
    </message>
    <message>
      <source>Link matrix</source>
      <translation>链接矩阵</translation>
    </message>
    <message>
      <source>Link or unlink</source>
      <translation>建立或取消链接</translation>
    </message>
    <message>
      <source>Link these words elsewhere too…</source>
      <translation>在别处也链接这两个词…</translation>
    </message>
    <message>
      <source>Link {source} and {target}, in any of their forms, in these pairs (at most {most} at a time):</source>
      <translation>在以下句对中链接 {source} 与 {target} 的任意词形（每次最多 {most} 处）：</translation>
    </message>
    <message>
      <source>Linked nowhere.</source>
      <translation>没有任何链接。</translation>
    </message>
    <message>
      <source>Linked to no source word.</source>
      <translation>没有链接到任何源语言词。</translation>
    </message>
    <message>
      <source>Linked to {0} ({1}), the source's root.</source>
      <comment>engine</comment>
      <translation>链接到 {0}（{1:w}），它是源句的根节点。</translation>
    </message>
    <message>
      <source>Linked to {0} ({1}), the {2} of {3}.</source>
      <comment>engine</comment>
      <translation>链接到 {0}（{1:w}），它是 {3} 的 {2}。</translation>
    </message>
    <message>
      <source>Linked to {0} ({1}).</source>
      <comment>engine</comment>
      <translation>链接到 {0}（{1:w}）。</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>Links count from 1</source>
      <translation>链接从 1 起计数</translation>
    </message>
    <message>
      <source>Links file</source>
      <translation>链接文件</translation>
    </message>
    <message>
      <source>Links: {0}.</source>
      <comment>engine</comment>
      <translation>链接：{0:m}。</translation>
    </message>
    <message>
      <source>List all pages</source>
      <translation>列出所有页面</translation>
    </message>
    <message>
      <source>List only the errors of this kind</source>
      <translation>只列出此类错误</translation>
    </message>
    <message>
      <source>List the findings that you have said are right</source>
      <translation>列出您已认定为正确的发现</translation>
    </message>
    <message>
      <source>List the keys that work here</source>
      <translation>列出此处可用的快捷键</translation>
    </message>
    <message>
      <source>List the latest edits of all tabs, and go back to one</source>
      <translation>列出各标签页最近的编辑，并可回到其中一次</translation>
    </message>
    <message>
      <source>List the names in the corpus that sound like a name in the English line opposite</source>
      <translation>列出语料库中与对应英语句子里的名字读音相近的名字</translation>
    </message>
    <message>
      <source>Lists</source>
      <translation>词表</translation>
    </message>
    <message>
      <source>Load a gazetteer…</source>
      <translation>载入专名表…</translation>
    </message>
    <message>
      <source>Load a parser</source>
      <translation>载入句法分析器</translation>
    </message>
    <message>
      <source>Load a parser…</source>
      <translation>载入句法分析器…</translation>
    </message>
    <message>
      <source>Load a source parser…</source>
      <translation>载入源语言句法分析器…</translation>
    </message>
    <message>
      <source>Load a word splitter</source>
      <translation>载入分词器</translation>
    </message>
    <message>
      <source>Load a word splitter…</source>
      <translation>载入分词器…</translation>
    </message>
    <message>
      <source>Load text to gather candidates from, and to search for the names</source>
      <translation>载入文本，用于收集候选原名和检索名称</translation>
    </message>
    <message>
      <source>Load your own files into this tab</source>
      <translation>将您自己的文件载入此选项卡</translation>
    </message>
    <message>
      <source>Load your own list of originals to choose from</source>
      <translation>载入您自己的候选原名列表</translation>
    </message>
    <message>
      <source>Load…</source>
      <translation>载入…</translation>
    </message>
    <message>
      <source>Longer</source>
      <translation>加长</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>最长</translation>
    </message>
    <message>
      <source>Longest first</source>
      <translation>长句优先</translation>
    </message>
    <message>
      <source>Look round a small project, in which every tab has a model-written sample</source>
      <translation>浏览一个小型项目，每个选项卡都有模型编写的示例</translation>
    </message>
    <message>
      <source>Look up</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Look up a form</source>
      <translation>查询缩略语或全称</translation>
    </message>
    <message>
      <source>Looking for examples…</source>
      <translation>正在查找例子…</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>正在查询…</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失函数</translation>
    </message>
    <message>
      <source>Lower the threshold for {0} forms, or add text.</source>
      <comment>engine</comment>
      <translation>请降低{0:w}的阈值，或添加文本。</translation>
    </message>
    <message>
      <source>Lower the thresholds, or add text.</source>
      <translation>请降低阈值，或添加文本。</translation>
    </message>
    <message>
      <source>MISC, as Key=Value|Key=Value</source>
      <translation>MISC，形如 Key=Value|Key=Value</translation>
    </message>
    <message>
      <source>MISC…</source>
      <translation>杂项 (MISC)…</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>备份时间</translation>
    </message>
    <message>
      <source>Made by</source>
      <translation>制作者</translation>
    </message>
    <message>
      <source>Made by a tool</source>
      <translation>由工具生成</translation>
    </message>
    <message>
      <source>Made by: {credit}. Its licence, {licence}, may also bind what you train on it. {check} Saved in {folder}.</source>
      <translation>制作者：{credit}。其许可证（{licence}）可能同样约束用它训练的模型。{check}保存位置：{folder}。</translation>
    </message>
    <message>
      <source>Make a project for entities, names, abbreviations or compression</source>
      <translation>创建用于命名实体、译名、缩略语或语句压缩的项目</translation>
    </message>
    <message>
      <source>Make a project from glossed text, a text and its translation, or a treebank</source>
      <translation>用带释义的文本、文本及其译文或树库建立项目</translation>
    </message>
    <message>
      <source>Make each word of the multiword token a token of its own</source>
      <translation>使多词形符中的每个词各自成为形符</translation>
    </message>
    <message>
      <source>Make first drafts</source>
      <translation>生成初稿</translation>
    </message>
    <message>
      <source>Make link possible</source>
      <translation>设为可能链接</translation>
    </message>
    <message>
      <source>Make link sure</source>
      <translation>设为确定链接</translation>
    </message>
    <message>
      <source>Make multiword token</source>
      <translation>建立多词形符</translation>
    </message>
    <message>
      <source>Make one word of the selected words, or of this word and the next</source>
      <translation>将所选各词，或此词与下一个词，合为一个词</translation>
    </message>
    <message>
      <source>Make one word of this word and the next</source>
      <translation>将此词与下一个词合为一个词</translation>
    </message>
    <message>
      <source>Make the last link correction wherever the same two words meet</source>
      <translation>在这两个词同现的各处应用上一次链接修正</translation>
    </message>
    <message>
      <source>Make the selected link only possible, or sure again</source>
      <translation>将所选链接设为可能链接，或改回确定链接</translation>
    </message>
    <message>
      <source>Make the selected word the root</source>
      <translation>将所选词设为根节点</translation>
    </message>
    <message>
      <source>Make the undone edit again</source>
      <translation>重做已撤销的编辑</translation>
    </message>
    <message>
      <source>Make the words larger</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Make the words smaller</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <source>Make this word and the next the parts of one multiword token</source>
      <translation>使此词与下一个词组成一个多词形符</translation>
    </message>
    <message>
      <source>Make your last decision wherever else those words occur</source>
      <translation>在这些词出现的其他位置应用您的上一次判定</translation>
    </message>
    <message numerus="yes">
      <source>Make {count:,} changes</source>
      <translation>
        <numerusform>执行 {count:,} 项改动</numerusform>
      </translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>使用手册</translation>
    </message>
    <message>
      <source>Mapped by</source>
      <translation>映射来源</translation>
    </message>
    <message>
      <source>Mark a bad translation, from which nothing is aligned or projected, or unmark it</source>
      <translation>标记译文有误（不再用于对齐和投射），或取消该标记</translation>
    </message>
    <message>
      <source>Mark entity</source>
      <translation>标注实体</translation>
    </message>
    <message>
      <source>Mark everywhere</source>
      <translation>在各处标注</translation>
    </message>
    <message>
      <source>Mark the entities in some sentences and accept them, then train.</source>
      <translation>请先在一些句子中标出命名实体并接受，然后再训练。</translation>
    </message>
    <message>
      <source>Mark the names of organisations, people and places, in Khmer or any other language. Three learners learn from your marks, and from each other, to suggest the rest.</source>
      <translation>标注高棉语或任何其他语言中的机构名、人名和地名。三个学习器从您的标注中学习，也相互学习，并为其余部分给出建议。</translation>
    </message>
    <message>
      <source>Mark the selected words as LOC</source>
      <translation>将所选词标注为地名 (LOC)</translation>
    </message>
    <message>
      <source>Mark the selected words as ORG</source>
      <translation>将所选词标注为机构名 (ORG)</translation>
    </message>
    <message>
      <source>Mark the selected words as PER</source>
      <translation>将所选词标注为人名 (PER)</translation>
    </message>
    <message>
      <source>Mark the selected words with any type, or with a new one</source>
      <translation>将所选词标注为任意已有类型或新类型</translation>
    </message>
    <message>
      <source>Mark {name} as {type} in these places (at most {most:,} at a time):</source>
      <translation>在以下位置将 {name} 标注为 {type}（每次最多 {most:,} 处）：</translation>
    </message>
    <message>
      <source>Marked</source>
      <translation>人工标注</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>匹配</translation>
    </message>
    <message>
      <source>Matches, the best first</source>
      <translation>匹配结果，最佳者在前</translation>
    </message>
    <message>
      <source>Matches: double-click one to see its tree</source>
      <translation>匹配：双击可查看其依存树</translation>
    </message>
    <message>
      <source>Matching</source>
      <translation>正在匹配</translation>
    </message>
    <message>
      <source>Matching choices</source>
      <translation>匹配的选项</translation>
    </message>
    <message>
      <source>Matching names</source>
      <translation>正在匹配译名</translation>
    </message>
    <message>
      <source>Matching…</source>
      <translation>正在匹配…</translation>
    </message>
    <message>
      <source>Mean length</source>
      <translation>平均长度</translation>
    </message>
    <message>
      <source>Mean rank</source>
      <translation>平均排名</translation>
    </message>
    <message>
      <source>Mean ratings, from 1 to 5</source>
      <translation>平均评分（1 至 5 分）</translation>
    </message>
    <message>
      <source>Mend a sentence that could not be read, as raw text</source>
      <translation>以原始文本形式修复无法读取的句子</translation>
    </message>
    <message>
      <source>Mend that, or accept again to keep it as it is.</source>
      <translation>请修正，或再次接受以保持原样。</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Merge changes</source>
      <translation>合并改动</translation>
    </message>
    <message>
      <source>Merge changes…</source>
      <translation>合并改动…</translation>
    </message>
    <message>
      <source>Merge sentences</source>
      <translation>合并句子</translation>
    </message>
    <message>
      <source>Merge with the next</source>
      <translation>与下一句合并</translation>
    </message>
    <message>
      <source>Merge with the next sentence</source>
      <translation>与下一句合并</translation>
    </message>
    <message>
      <source>Merge with the next word</source>
      <translation>与下一个词合并</translation>
    </message>
    <message>
      <source>Merge words</source>
      <translation>合并词</translation>
    </message>
    <message>
      <source>Merge {0}</source>
      <comment>engine</comment>
      <translation>合并 {0}</translation>
    </message>
    <message>
      <source>Merge {name}</source>
      <translation>合并 {name}</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>方法比较</translation>
    </message>
    <message>
      <source>Mine pairs such as 北大 – 北京大学 from Chinese text, and build a dictionary of them.</source>
      <translation>从中文文本中挖掘“北大 – 北京大学”这样的词对，建成缩略语词典。</translation>
    </message>
    <message>
      <source>Mining found nothing at the stage “{0}”. {1}</source>
      <comment>engine</comment>
      <translation>挖掘在“{0:m}”阶段没有结果。{1:m}</translation>
    </message>
    <message>
      <source>Mining found only pairs that have been rejected. Lower the thresholds, or add text.</source>
      <translation>挖掘到的都是已拒绝的缩略语对。请降低阈值，或添加文本。</translation>
    </message>
    <message>
      <source>Mining is done. Enter accepts a pair, R rejects it, and X all its rivals too.</source>
      <translation>挖掘完成。按 Enter 接受一个词对，按 R 拒绝，按 X 连同其竞争项一并拒绝。</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>漏识别</translation>
    </message>
    <message>
      <source>Missing number argument in '{0}'</source>
      <comment>engine</comment>
      <translation>“{0}”缺少编号</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model and settings</source>
      <translation>模型和设置</translation>
    </message>
    <message>
      <source>Model-written, from the model's knowledge of Kazakh and 100 trees of UD Kazakh-KTB. No speaker has read it.</source>
      <translation>由模型根据其哈萨克语知识和 UD Kazakh-KTB 的 100 棵依存树编写，未经母语者审阅。</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models may replace them</source>
      <translation>模型可以替换它们</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More tabs</source>
      <translation>更多标签页</translation>
    </message>
    <message>
      <source>Morphemes</source>
      <translation>语素</translation>
    </message>
    <message>
      <source>Most doubtful first</source>
      <translation>最存疑者优先</translation>
    </message>
    <message>
      <source>Most doubtful word</source>
      <translation>最存疑的词</translation>
    </message>
    <message>
      <source>Most to teach first</source>
      <translation>训练价值高者优先</translation>
    </message>
    <message>
      <source>Move into the corpus</source>
      <translation>并入语料</translation>
    </message>
    <message>
      <source>Move my own data files into not-to-release</source>
      <translation>把我自己的数据文件移到 not-to-release</translation>
    </message>
    <message>
      <source>Move rule</source>
      <translation>移动规则</translation>
    </message>
    <message>
      <source>Move the focus on, also from the tree, in which Tab goes to a doubtful word</source>
      <translation>移动焦点；在依存树中也有效（Tab 在那里用于转到存疑的词）</translation>
    </message>
    <message>
      <source>Move the slider down</source>
      <translation>调低滑块</translation>
    </message>
    <message>
      <source>Move the slider up</source>
      <translation>调高滑块</translation>
    </message>
    <message>
      <source>Move up by one</source>
      <translation>上移一句</translation>
    </message>
    <message>
      <source>Moved your {0} to {1}.</source>
      <comment>engine</comment>
      <translation>已把您的 {0} 移到 {1}。</translation>
    </message>
    <message>
      <source>Moved {0}, of an earlier release, to {1}.</source>
      <comment>engine</comment>
      <translation>已把先前发布版的 {0} 移到 {1}。</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>正在移动</translation>
    </message>
    <message>
      <source>Multiword token with the next</source>
      <translation>与下一个词组成多词形符</translation>
    </message>
    <message>
      <source>NTREX has no version in {0}. It has: {1}.</source>
      <comment>engine</comment>
      <translation>NTREX 没有{0:w}版本。现有：{1:w}。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>译名</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>of a rule</comment>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name or code</source>
      <translation>名称或代码</translation>
    </message>
    <message>
      <source>Name the language once, as in: language kk</source>
      <translation>语言只声明一次，如：language kk</translation>
    </message>
    <message>
      <source>Name the languages, and check the first sentences:</source>
      <translation>请指定语言，并检查开头几句：</translation>
    </message>
    <message>
      <source>Name the language…</source>
      <translation>指定语言…</translation>
    </message>
    <message>
      <source>Named slots and weights are for Uyghur's analyser. Give an affix slot=1, 2…</source>
      <translation>具名槽位和权重只用于维吾尔语分析器。请给词缀指定 slot=1、2…</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>译名</translation>
    </message>
    <message>
      <source>Names and originals</source>
      <translation>译名及原名</translation>
    </message>
    <message>
      <source>Names are mined from a parallel corpus with an English side.</source>
      <translation>名称只能从一侧为英语的平行语料中挖掘。</translation>
    </message>
    <message>
      <source>Names in Chinese, katakana, Cyrillic and Arabic</source>
      <translation>汉字、片假名、西里尔字母和阿拉伯字母的译名</translation>
    </message>
    <message>
      <source>Names in the list that took this file's original: {0}.</source>
      <comment>engine</comment>
      <translation>列表中采用了此文件所给原名的译名：{0}。</translation>
    </message>
    <message>
      <source>Names in your documents</source>
      <translation>您文档中的名称</translation>
    </message>
    <message>
      <source>Names whose original is found, %</source>
      <translation>找到原名的译名（%）</translation>
    </message>
    <message>
      <source>Names with counts</source>
      <translation>名称及频次</translation>
    </message>
    <message>
      <source>Narrow the list to the rows that hold some text</source>
      <translation>只列出含有指定文本的行</translation>
    </message>
    <message>
      <source>Needs repair</source>
      <translation>待修复</translation>
    </message>
    <message>
      <source>New affix</source>
      <translation>新建词缀</translation>
    </message>
    <message>
      <source>New empty project</source>
      <translation>新建空项目</translation>
    </message>
    <message>
      <source>New empty project…</source>
      <translation>新建空项目…</translation>
    </message>
    <message>
      <source>New list</source>
      <translation>新建词表</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>新建项目</translation>
    </message>
    <message>
      <source>New project from public news…</source>
      <translation>用公开新闻新建项目…</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>新建项目…</translation>
    </message>
    <message>
      <source>New rule</source>
      <translation>新建规则</translation>
    </message>
    <message>
      <source>New words</source>
      <translation>新的切分</translation>
    </message>
    <message>
      <source>New: add it to the scheme</source>
      <translation>新值：加入标注体系</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>page</comment>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Next control</source>
      <translation>下一个控件</translation>
    </message>
    <message>
      <source>Next entity</source>
      <translation>下一个实体</translation>
    </message>
    <message>
      <source>Next full form</source>
      <translation>下一个全称</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>转到下一页</translation>
    </message>
    <message>
      <source>Next problem</source>
      <translation>下一个问题</translation>
    </message>
    <message>
      <source>Next record</source>
      <translation>下一条记录</translation>
    </message>
    <message>
      <source>Next row</source>
      <translation>下一行</translation>
    </message>
    <message>
      <source>Next tab</source>
      <translation>下一个选项卡</translation>
    </message>
    <message>
      <source>Next word</source>
      <translation>下一个词</translation>
    </message>
    <message>
      <source>Next:</source>
      <translation>下一步：</translation>
    </message>
    <message numerus="yes">
      <source>Next: correct and accept {count:,} trees</source>
      <translation>
        <numerusform>下一步：修正并接受 {count:,} 棵依存树</numerusform>
      </translation>
    </message>
    <message>
      <source>No backup was made. {cause}</source>
      <translation>未能备份。{cause}</translation>
    </message>
    <message>
      <source>No encoder</source>
      <translation>不用编码器</translation>
    </message>
    <message>
      <source>No encoder.</source>
      <translation>没有编码器。</translation>
    </message>
    <message>
      <source>No entity</source>
      <translation>误识别</translation>
    </message>
    <message>
      <source>No head</source>
      <comment>engine</comment>
      <translation>缺少中心词</translation>
    </message>
    <message>
      <source>No header</source>
      <translation>无表头</translation>
    </message>
    <message>
      <source>No label</source>
      <comment>engine</comment>
      <translation>缺少依存关系</translation>
    </message>
    <message>
      <source>No links yet. Press Align and project in the Corpus tab, or link words yourself.</source>
      <translation>尚无链接。请在“语料库”选项卡中单击“对齐并投射”，或手动链接。</translation>
    </message>
    <message>
      <source>No model is trained yet.</source>
      <translation>尚未训练模型。</translation>
    </message>
    <message>
      <source>No name was found with a transliteration opposite.</source>
      <translation>没有找到在另一侧有音译的名称。</translation>
    </message>
    <message>
      <source>No pair is held out. To cross-validate, accept about {right} more and reject {wrong} more.</source>
      <translation>不留出词对。要做交叉验证，还需接受约 {right} 个、拒绝约 {wrong} 个。</translation>
    </message>
    <message>
      <source>No pair is listed yet. Train mines the corpus.</source>
      <translation>尚无词对。单击“训练”即可挖掘语料库。</translation>
    </message>
    <message>
      <source>No parser is trained yet.</source>
      <translation>尚未训练句法分析器。</translation>
    </message>
    <message>
      <source>No punctuation mark can be moved so that it crosses fewer arcs.</source>
      <translation>没有哪个标点能通过移动来减少依存弧交叉。</translation>
    </message>
    <message>
      <source>No reading is known for {0} (U+{1}). Replace it with a character that sounds the same.</source>
      <comment>engine</comment>
      <translation>不知道 {0}（U+{1}）的读音。请换成同音字。</translation>
    </message>
    <message>
      <source>No root</source>
      <comment>engine</comment>
      <translation>缺少根节点</translation>
    </message>
    <message>
      <source>No score: from {name}</source>
      <translation>无得分：来自 {name}</translation>
    </message>
    <message>
      <source>No score: these trees began as this project's guesses, or the parser in use has learned from them. Retrain makes one without them.</source>
      <translation>无得分：这些依存树源自本项目的猜测，或当前的句法分析器学习过它们。重新训练可得到不含它们的分析器。</translation>
    </message>
    <message>
      <source>No scores yet: one reviewed row in ten is held out for them, and none was.</source>
      <translation>尚无得分：每十条已审校的内容留出一条用于评测，目前还没有。</translation>
    </message>
    <message>
      <source>No scores yet: there were no reviewed test sentences at the last training.</source>
      <translation>尚无得分：上次训练时没有已审校的测试句。</translation>
    </message>
    <message>
      <source>No sentence is left to review. File ▸ Export writes the trees.</source>
      <translation>没有待审校的句子了。可通过“文件 ▸ 导出”写出依存树。</translation>
    </message>
    <message>
      <source>No sentence is left. To take it out of the project, use Delete.</source>
      <translation>没有剩下任何句子。若要从项目中移除它，请用“删除”。</translation>
    </message>
    <message>
      <source>No sentence is lost, and target trees stay. These pairs lose their links: Align and project makes new ones.</source>
      <translation>不会丢失句子，目标语言的树也会保留。这些句对的链接将被清除，可通过“对齐并投射”重新生成。</translation>
    </message>
    <message>
      <source>No sentence is waiting for review</source>
      <translation>没有待审校的句子</translation>
    </message>
    <message>
      <source>No source trees</source>
      <translation>源语言没有依存树</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
      <source>No suffix follows the slot {0}.</source>
      <comment>engine</comment>
      <translation>槽位 {0} 之后没有后缀。</translation>
    </message>
    <message>
      <source>No suffix goes on from {0}. The slots are {1}.</source>
      <comment>engine</comment>
      <translation>没有从 {0} 接续的后缀。现有槽位：{1}。</translation>
    </message>
    <message>
      <source>No tag</source>
      <comment>engine</comment>
      <translation>缺少词性</translation>
    </message>
    <message>
      <source>No word has been attached by both, so there is no agreement to measure.</source>
      <translation>没有双方都标了中心词的词，因此无法计算一致性。</translation>
    </message>
    <message>
      <source>No word is named {0}. Give an earlier word that is not denied name={1}.</source>
      <comment>engine</comment>
      <translation>没有名为 {0} 的词。请给前面一个未被否定的词加上 name={1}。</translation>
    </message>
    <message>
      <source>No word is named {0}. Give one that is not denied name={1}.</source>
      <comment>engine</comment>
      <translation>没有名为 {0} 的词。请给一个未被否定的词加上 name={1}。</translation>
    </message>
    <message>
      <source>No word list.</source>
      <translation>没有词表。</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>序号</translation>
    </message>
    <message>
      <source>Nobody has reviewed the annotation in these files</source>
      <translation>这些文件中的标注未经人工审校</translation>
    </message>
    <message>
      <source>None is in a reviewed tree.</source>
      <translation>均不在已审校的依存树中。</translation>
    </message>
    <message>
      <source>None of its own. The model's is used, or the project's for this language.</source>
      <translation>没有专用的句法分析器。将使用模型自带的，或项目中该语言的句法分析器。</translation>
    </message>
    <message>
      <source>None yet. They come when your corrections repeat.</source>
      <translation>暂无。同样的修改重复出现后就会有建议。</translation>
    </message>
    <message>
      <source>None. It is needed only if the source sentences ({language}) came without trees, and no encoder with treebanks of other languages is set up.</source>
      <translation>无。仅当源句（{language}）不带依存树，且没有设置编码器和其他语言的树库时才需要。</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>这不是文件夹</translation>
    </message>
    <message>
      <source>Not accepted, since {0}.</source>
      <comment>engine</comment>
      <translation>未接受，因为 {0:m}。</translation>
    </message>
    <message>
      <source>Not added, since {0}.</source>
      <comment>engine</comment>
      <translation>未添加，因为{0:m}。</translation>
    </message>
    <message>
      <source>Not filtered ({count:,})</source>
      <translation>未过滤 ({count:,})</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Not mapped</source>
      <translation>未映射</translation>
    </message>
    <message>
      <source>Not named</source>
      <translation>未指定</translation>
    </message>
    <message>
      <source>Not nfc</source>
      <comment>engine</comment>
      <translation>不是 NFC 形式</translation>
    </message>
    <message>
      <source>Not of the length, since grammar and pins come first: {0}. By sentence, with the tokens over or under: {1}{2}</source>
      <comment>engine</comment>
      <translation>因语法和固定的词优先而未达到目标长度的句子：{0}。各句及其多出或缺少的词数：{1}{2:m}</translation>
    </message>
    <message>
      <source>Not pure deletions, so kept but not trained on: {0}.</source>
      <comment>engine</comment>
      <translation>不是纯删词得到的，已保留但不用于训练：{0}。</translation>
    </message>
    <message>
      <source>Not repaired: {0}.</source>
      <comment>engine</comment>
      <translation>未修复：{0:m}。</translation>
    </message>
    <message>
      <source>Not saved yet</source>
      <translation>尚未保存</translation>
    </message>
    <message numerus="yes">
      <source>Not settled: {count:,} sentences, where yours stays.</source>
      <translation>
        <numerusform>尚有 {count:,} 句未裁定，将保留己方版本。</numerusform>
      </translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Note and comments</source>
      <translation>备注与注释</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing changed.</source>
      <translation>没有任何改动。</translation>
    </message>
    <message>
      <source>Nothing is left to review here.</source>
      <translation>这里没有待审校的内容了。</translation>
    </message>
    <message>
      <source>Nothing to learn from yet</source>
      <translation>尚无可供学习的材料</translation>
    </message>
    <message>
      <source>Nothing was added, since you have edited the same rows meanwhile. Try again.</source>
      <translation>您在此期间编辑了相同的行，因此没有添加任何内容。请重试。</translation>
    </message>
    <message>
      <source>Nothing was changed. In {0}: {1}</source>
      <comment>engine</comment>
      <translation>未作任何更改。在 {0:m} 中：{1:m}</translation>
    </message>
    <message>
      <source>Nothing was found.</source>
      <translation>未找到结果。</translation>
    </message>
    <message>
      <source>Nothing was replaced. In {0}: {1}</source>
      <comment>engine</comment>
      <translation>未作任何替换。在 {0:m} 中：{1:m}</translation>
    </message>
    <message>
      <source>Nothing was written, since {0} in {1} is not as this project wrote it. Merge its changes into the project, then have it replaced.</source>
      <comment>engine</comment>
      <translation>未写入任何内容，因为 {1} 中的 {0} 与本项目写出的不同。请先把其中的修改合并到项目，再替换它。</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>当前值</translation>
    </message>
    <message>
      <source>Now choose the word on the other side. Esc calls it off.</source>
      <translation>请选择另一侧的词。按 Esc 放弃。</translation>
    </message>
    <message>
      <source>Nowhere: all of it stays with the first</source>
      <translation>不拆分：全部留在第一句</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>数量</translation>
    </message>
    <message>
      <source>Numeral</source>
      <translation>数词</translation>
    </message>
    <message>
      <source>Oblique of nominal</source>
      <comment>engine</comment>
      <translation>名词性成分带 obl</translation>
    </message>
    <message>
      <source>Of two finite clauses joined by a conjunction alone, the first is the head.</source>
      <translation>仅由连词连接的两个限定小句中，前一个是中心。</translation>
    </message>
    <message>
      <source>Of {0} columns, {1} and {2} are read.</source>
      <comment>engine</comment>
      <translation>共 {0} 列，读取第 {1} 列和第 {2} 列。</translation>
    </message>
    <message>
      <source>Of {0} sheets, only “{1}” is read.</source>
      <comment>engine</comment>
      <translation>共 {0} 个工作表，只读取“{1}”。</translation>
    </message>
    <message>
      <source>Of {0}, column {1} is read as the text.</source>
      <comment>engine</comment>
      <translation>{0} 的第 {1} 列被当作正文读取。</translation>
    </message>
    <message>
      <source>Off, a compression may reverse the meaning</source>
      <translation>关闭后，压缩句的意思可能与原句相反</translation>
    </message>
    <message>
      <source>Off, the tree has only the published three groups of features</source>
      <translation>关闭后，决策树只使用论文中的三组特征</translation>
    </message>
    <message>
      <source>Old words, of treegraft 0.1</source>
      <translation>旧的切分（treegraft 0.1）</translation>
    </message>
    <message>
      <source>On the held-out sentences, %</source>
      <translation>留出句上的得分（%）</translation>
    </message>
    <message>
      <source>One file holds all your work</source>
      <translation>全部工作都保存在一个文件中</translation>
    </message>
    <message>
      <source>One in each line: company, party, ministry… The next Train uses them.</source>
      <translation>每行一个：公司、党、部……下次训练时生效。</translation>
    </message>
    <message>
      <source>One reviewed sentence in {0} is held out to compare the methods on, and there is none yet. Accept some more sentences.</source>
      <comment>engine</comment>
      <translation>每 {0} 个已审校的句子中留出一个用于比较各方法，目前还没有。请再接受一些句子。</translation>
    </message>
    <message>
      <source>One sentence in {count} is held out of training, and marked so. Once you have corrected some of those, parsers are scored on them.</source>
      <translation>每 {count} 句中有一句留出、不参加训练，并带有标记。您改正其中一些之后，即可用它们为句法分析器评分。</translation>
    </message>
    <message>
      <source>One side's text is in the other's language. Are they swapped?</source>
      <translation>一侧的文本用的是另一侧的语言。两侧是否放反了？</translation>
    </message>
    <message>
      <source>Only binary classification is supported.</source>
      <translation>只支持二分类。</translation>
    </message>
    <message>
      <source>Only one of the two words is in this multiword token. Remove it first.</source>
      <translation>两个词中只有一个属于这个多词形符。请先取消该形符。</translation>
    </message>
    <message>
      <source>Only punctuation is labelled punct, and it heads nothing: any other such arc is released.</source>
      <translation>只有标点可标为 punct，且标点不作中心词：不符的依存弧予以解除。</translation>
    </message>
    <message>
      <source>Only the first {0} characters are used.</source>
      <comment>engine</comment>
      <translation>只使用前 {0} 个字符。</translation>
    </message>
    <message>
      <source>Only the first {0} pairs were searched.</source>
      <comment>engine</comment>
      <translation>只搜索了前 {0} 个句对。</translation>
    </message>
    <message>
      <source>Only the last {0} models are kept; this one is older.</source>
      <comment>engine</comment>
      <translation>只保留最近的 {0} 个模型，这个模型更早。</translation>
    </message>
    <message>
      <source>Only the request for these files leaves your computer; none of your text does.</source>
      <translation>只有下载这些文件的请求会从本机发出，您的文本不会外传。</translation>
    </message>
    <message>
      <source>Only the ticked rows change. The change is one undo step.</source>
      <translation>只更改勾选的行。此更改可一次撤销。</translation>
    </message>
    <message>
      <source>Only the ticked values can be typed. The numbers say how often people gave them.</source>
      <translation>只能输入已勾选的值。数字表示人工标注中使用的次数。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a project, or a corpus file to make one from</source>
      <translation>打开项目，或打开语料文件以创建项目</translation>
    </message>
    <message>
      <source>Open an earlier state of a project, as a new file</source>
      <translation>将项目的较早状态作为新文件打开</translation>
    </message>
    <message>
      <source>Open in Trees</source>
      <translation>在“依存树”中打开</translation>
    </message>
    <message>
      <source>Open the Khmer sample</source>
      <translation>打开高棉语示例</translation>
    </message>
    <message>
      <source>Open the glossed sample</source>
      <translation>打开带释义的示例</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>Open ›</source>
      <translation>打开 ›</translation>
    </message>
    <message>
      <source>Opening and ending tag mismatch: {0} line {1} and {2}, line {3}, column {4}</source>
      <comment>engine</comment>
      <translation>第 {1} 行的开始标签 {0} 与第 {3} 行第 {4} 列的结束标签 {2} 不匹配</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Opposite the name in {lines:,} of its {total:,} lines</source>
      <translation>在该译名的 {total:,} 行中，有 {lines:,} 行与之相对</translation>
    </message>
    <message>
      <source>Optional: Pharaoh links, to use in place of the aligner's</source>
      <translation>可选：Pharaoh 格式的链接，用来代替对齐器的结果</translation>
    </message>
    <message>
      <source>Or compress the sentences that this project has already, with their trees.</source>
      <translation>也可以压缩本项目已有的句子，并使用其依存树。</translation>
    </message>
    <message>
      <source>Or look for the originals in the English text that this project has already.</source>
      <translation>也可以在本项目已有的英文中查找原名。</translation>
    </message>
    <message>
      <source>Or mine the Chinese text that this project has already.</source>
      <translation>也可以从本项目已有的中文中挖掘。</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>排序</translation>
    </message>
    <message>
      <source>Organisation</source>
      <translation>机构名</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Original</source>
      <translation>原名</translation>
    </message>
    <message>
      <source>Originals are looked for in English text, and that side is not.</source>
      <translation>原名要在英语文本中查找，而那一侧不是英语。</translation>
    </message>
    <message>
      <source>Originals left out as a tool's guesses, since {0} has scores: {1}. If people gave them, title that column count.</source>
      <comment>engine</comment>
      <translation>因 {0} 带有分数，其原名被视为工具的猜测而略去：{1}。如果它们是人工给出的，请把该列命名为 count。</translation>
    </message>
    <message>
      <source>Other sentence of the pair</source>
      <translation>句对中的另一句</translation>
    </message>
    <message>
      <source>Other system</source>
      <translation>其他系统</translation>
    </message>
    <message>
      <source>Other type…</source>
      <translation>其他类型…</translation>
    </message>
    <message>
      <source>Otherwise they count as a tool's guesses</source>
      <translation>否则视为工具的猜测</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <source>Outside the project's scheme, and left to the checks: {0}.</source>
      <comment>engine</comment>
      <translation>不在项目的标注体系内，留待检查：{0}。</translation>
    </message>
    <message>
      <source>Overwrites work</source>
      <translation>覆盖人工标注</translation>
    </message>
    <message>
      <source>Pair the two files from the top, and keep what is left over</source>
      <translation>从头逐句配对两个文件，并保留多出的部分</translation>
    </message>
    <message>
      <source>Paired correctly</source>
      <translation>配对正确</translation>
    </message>
    <message>
      <source>Pairing candidates</source>
      <translation>正在配对候选</translation>
    </message>
    <message>
      <source>Pairing sentences</source>
      <translation>正在配对句子</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>译名对</translation>
    </message>
    <message>
      <source>Pairs after the rule: a subsequence</source>
      <translation>经规则筛选的词对：是子序列</translation>
    </message>
    <message>
      <source>Pairs after the rule: not a substring</source>
      <translation>经规则筛选的词对：不是子串</translation>
    </message>
    <message>
      <source>Pairs after the rule: one full form for each</source>
      <translation>经规则筛选的词对：全称唯一</translation>
    </message>
    <message>
      <source>Pairs after the rule: one in texts about the other</source>
      <translation>经规则筛选的词对：见于对方的相关文本</translation>
    </message>
    <message>
      <source>Pairs promising enough to score</source>
      <translation>值得评分的词对</translation>
    </message>
    <message>
      <source>Pairs that the tree accepts</source>
      <translation>决策树接受的词对</translation>
    </message>
    <message>
      <source>Pairs to train on, kept apart from your own names: {0}.</source>
      <comment>engine</comment>
      <translation>用于训练的名称对，与您自己的名称分开保存：{0}。</translation>
    </message>
    <message>
      <source>Pairs with the same characters in any order</source>
      <translation>用字相同（不论顺序）的词对</translation>
    </message>
    <message>
      <source>Pairs with their evidence</source>
      <translation>词对及其证据</translation>
    </message>
    <message>
      <source>Pairs, loss</source>
      <translation>句对数、损失函数</translation>
    </message>
    <message>
      <source>Parallel id order</source>
      <comment>engine</comment>
      <translation>平行编号顺序有误</translation>
    </message>
    <message>
      <source>Parallel news</source>
      <translation>平行新闻</translation>
    </message>
    <message>
      <source>Parallel news in over 100 languages (NTREX)</source>
      <translation>100 多种语言的平行新闻（NTREX）</translation>
    </message>
    <message>
      <source>Parse the source, link the words, and guess every target tree. Corrections stay</source>
      <translation>分析源句，链接词语，并预测每棵目标语言的树。已有的校正保持不变</translation>
    </message>
    <message>
      <source>Parse this tab's sentences with a model file that treegraft made</source>
      <translation>用 treegraft 生成的模型文件分析此选项卡的句子</translation>
    </message>
    <message>
      <source>Parser</source>
      <translation>句法分析器</translation>
    </message>
    <message>
      <source>Parser gave</source>
      <translation>分析结果</translation>
    </message>
    <message>
      <source>Parsers are now scored on {name}.</source>
      <translation>此后用 {name} 为句法分析器评分。</translation>
    </message>
    <message>
      <source>Parsers are scored on {name}. Its sentences never reach training.</source>
      <translation>句法分析器在 {name} 上评测，其中的句子绝不参与训练。</translation>
    </message>
    <message>
      <source>Parsing</source>
      <translation>正在进行句法分析</translation>
    </message>
    <message>
      <source>Parsing each tree as the others would have it</source>
      <translation>正在按其他树的标注方式分析每棵树</translation>
    </message>
    <message>
      <source>Parsing the source</source>
      <translation>正在分析源句</translation>
    </message>
    <message>
      <source>Parsing the test sentences…</source>
      <translation>正在分析测试句…</translation>
    </message>
    <message>
      <source>Part of speech</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Particle</source>
      <translation>助词</translation>
    </message>
    <message>
      <source>Parts of speech</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Parts of speech</source>
      <comment>engine</comment>
      <translation>词类</translation>
    </message>
    <message>
      <source>Parts of the grammar</source>
      <translation>语法的各部分</translation>
    </message>
    <message>
      <source>Passage</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Passages that mention the name</source>
      <translation>提到该名称的段落</translation>
    </message>
    <message>
      <source>Passed over, with neither trees nor a parser: {languages}.</source>
      <translation>以下译文既没有依存树也没有句法分析器，已跳过：{languages}。</translation>
    </message>
    <message>
      <source>Paste or add sentences, or a table of sentences and their compressions. Raw text needs a parser: Get data… trains one for English or Chinese.</source>
      <translation>请粘贴或添加句子，或添加句子及其压缩句的表格。生文本需要句法分析器：可通过“获取数据…”训练英语或汉语的分析器。</translation>
    </message>
    <message>
      <source>Paste sentences</source>
      <translation>粘贴句子</translation>
    </message>
    <message>
      <source>Paste sentences…</source>
      <translation>粘贴句子…</translation>
    </message>
    <message>
      <source>People made or checked the links</source>
      <translation>链接由人标注或核对过</translation>
    </message>
    <message>
      <source>People's</source>
      <translation>人工</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>Perplexity</source>
      <translation>困惑度</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人名</translation>
    </message>
    <message>
      <source>Pharaoh links</source>
      <translation>Pharaoh 格式链接</translation>
    </message>
    <message>
      <source>Phones</source>
      <translation>音素</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>固定取舍</translation>
    </message>
    <message>
      <source>Pin the selected word the other way. Only what it needs changes with it</source>
      <translation>把所选词固定为相反的状态。只有它所需的词随之改变</translation>
    </message>
    <message>
      <source>Pin the selected word, with all that depends on it, the other way</source>
      <translation>反转并固定所选词及其全部依存成分的取舍</translation>
    </message>
    <message>
      <source>Pinyin</source>
      <translation>拼音</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>地名</translation>
    </message>
    <message>
      <source>Placeholders such as {{1}}, kept as text: {0}.</source>
      <comment>engine</comment>
      <translation>{{1}} 之类的占位符，已保留为文本：{0}。</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <source>Precision, %</source>
      <translation>精确率（%）</translation>
    </message>
    <message>
      <source>Premature end of data in tag {0} line {1}, line {2}, column {3}</source>
      <comment>engine</comment>
      <translation>第 {1} 行的标签 {0} 尚未结束，文件就在第 {2} 行第 {3} 列终止了</translation>
    </message>
    <message>
      <source>Preparing</source>
      <translation>正在准备</translation>
    </message>
    <message>
      <source>Preparing the encoder</source>
      <translation>正在准备编码器</translation>
    </message>
    <message>
      <source>Preposition or postposition</source>
      <translation>介词或后置词</translation>
    </message>
    <message>
      <source>Presets</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Press on one word, then on a word of the other side</source>
      <translation>先在一个词上按下，再在另一侧的词上按下</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Preview the rule's changes, and make those that you tick</source>
      <translation>预览规则带来的更改，并执行勾选的更改</translation>
    </message>
    <message>
      <source>Previous</source>
      <comment>page</comment>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Previous doubtful word</source>
      <translation>上一个存疑的词</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>转到上一页</translation>
    </message>
    <message>
      <source>Previous record</source>
      <translation>上一条记录</translation>
    </message>
    <message>
      <source>Previous row</source>
      <translation>上一行</translation>
    </message>
    <message>
      <source>Previous tab</source>
      <translation>上一个选项卡</translation>
    </message>
    <message>
      <source>Previous word</source>
      <translation>上一个词</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Probability: {0}.</source>
      <comment>engine</comment>
      <translation>概率：{0:w}。</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Problems: {count:,}. The first: {problem}</source>
      <translation>共 {count:,} 个问题。第一个：{problem}</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Progress of this stage</source>
      <translation>本阶段的进度</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Project entities…</source>
      <translation>投射实体…</translation>
    </message>
    <message>
      <source>Project settings</source>
      <translation>项目设置</translation>
    </message>
    <message>
      <source>Project settings…</source>
      <translation>项目设置…</translation>
    </message>
    <message>
      <source>Projected</source>
      <translation>投射树</translation>
    </message>
    <message>
      <source>Projected spans are written as JSON Lines: end {0} in .jsonl.</source>
      <comment>engine</comment>
      <translation>投射片段以 JSON Lines 格式写出：{0} 请以 .jsonl 结尾。</translation>
    </message>
    <message>
      <source>Projecting</source>
      <translation>正在投射</translation>
    </message>
    <message>
      <source>Projection and rules</source>
      <translation>投射加规则</translation>
    </message>
    <message>
      <source>Projection rules</source>
      <translation>投射规则</translation>
    </message>
    <message>
      <source>Projection, no rules</source>
      <translation>投射，不用规则</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Projects and treebanks</source>
      <translation>项目和树库</translation>
    </message>
    <message>
      <source>Pronoun</source>
      <translation>代词</translation>
    </message>
    <message>
      <source>Proper noun</source>
      <translation>专有名词</translation>
    </message>
    <message>
      <source>Proposals: choose one to edit it</source>
      <translation>候选词缀：选择一个即可编辑</translation>
    </message>
    <message>
      <source>Propose from the corpus</source>
      <translation>根据语料库提议</translation>
    </message>
    <message>
      <source>Proposed from the corpus</source>
      <translation>来自语料的候选</translation>
    </message>
    <message>
      <source>Punctuation</source>
      <translation>标点</translation>
    </message>
    <message>
      <source>Punctuation marks and figures are tagged by their shape, whatever they are linked to.</source>
      <translation>标点和数字按其字形标注词性，与链接到什么词无关。</translation>
    </message>
    <message>
      <source>Put a space between the parts</source>
      <translation>请在各部分之间加空格</translation>
    </message>
    <message>
      <source>Put a space where the word should be split.</source>
      <translation>请在要拆分的位置加一个空格。</translation>
    </message>
    <message>
      <source>Put a space where the word should split, and change nothing else.</source>
      <translation>请在要拆分的位置加一个空格，不要改动其他内容。</translation>
    </message>
    <message>
      <source>Put a space where the word splits</source>
      <translation>请在拆分处加空格</translation>
    </message>
    <message>
      <source>Put into Unicode's NFC, as UD requires: {0}.</source>
      <comment>engine</comment>
      <translation>已按 UD 的要求转为 Unicode NFC：{0}。</translation>
    </message>
    <message>
      <source>Put the editor back to what is saved</source>
      <translation>将编辑区恢复为已保存的内容</translation>
    </message>
    <message>
      <source>Put the pairs right from here on, where the lines of one side have slipped</source>
      <translation>某一侧的行发生错位时，从此处起纠正句对</translation>
    </message>
    <message>
      <source>Put this back in the queue</source>
      <translation>将此项放回队列</translation>
    </message>
    <message>
      <source>Put this dismissed finding back among the likely mistakes</source>
      <translation>把这条已忽略的发现放回疑似错误中</translation>
    </message>
    <message>
      <source>Put what the editor holds into the grammar. In the lexicon, go on to the next form</source>
      <translation>将编辑区的内容存入语法。在词库中会转到下一个词形</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>质量</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>队列</translation>
    </message>
    <message>
      <source>Quick retrain</source>
      <translation>快速重训</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>正在排序</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>评分</translation>
    </message>
    <message>
      <source>Rate</source>
      <comment>of compression</comment>
      <translation>压缩率</translation>
    </message>
    <message>
      <source>Rate blind</source>
      <translation>盲评</translation>
    </message>
    <message>
      <source>Rate blind…</source>
      <translation>盲评…</translation>
    </message>
    <message>
      <source>Rate importance and grammaticality, without knowing whose compression is whose</source>
      <translation>在不知压缩句出处的情况下，评定重要性和合语法性</translation>
    </message>
    <message>
      <source>Rated</source>
      <translation>已评数</translation>
    </message>
    <message>
      <source>Ratings</source>
      <translation>人工评分</translation>
    </message>
    <message>
      <source>Raw text is split and tagged by the new model now.</source>
      <translation>生文本现由新模型分词并标注词性。</translation>
    </message>
    <message>
      <source>Re-parse after each correction</source>
      <translation>每次校正后重新分析</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>读作</translation>
    </message>
    <message>
      <source>Read as {0}.</source>
      <comment>engine</comment>
      <translation>读取方式：{0}。</translation>
    </message>
    <message>
      <source>Read entries from a table</source>
      <translation>从表格读取条目</translation>
    </message>
    <message>
      <source>Read the manual's page on this tab</source>
      <translation>阅读手册中关于此选项卡的页面（英文）</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>文件系统为只读</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>正在读取</translation>
    </message>
    <message>
      <source>Reading and parsing</source>
      <translation>正在读取并分析</translation>
    </message>
    <message>
      <source>Reading pairs</source>
      <translation>正在读取对照数据</translation>
    </message>
    <message>
      <source>Reading the corpus</source>
      <translation>正在读取语料库</translation>
    </message>
    <message>
      <source>Reading the glosses</source>
      <translation>正在读取释义</translation>
    </message>
    <message>
      <source>Reading the matches</source>
      <translation>正在读取匹配结果</translation>
    </message>
    <message>
      <source>Reading the model</source>
      <translation>正在读取模型</translation>
    </message>
    <message>
      <source>Reading the pairs</source>
      <translation>正在读取句对</translation>
    </message>
    <message>
      <source>Reading the text</source>
      <translation>正在读取文本</translation>
    </message>
    <message>
      <source>Reading the trees</source>
      <translation>正在读取依存树</translation>
    </message>
    <message>
      <source>Reading the trees…</source>
      <translation>正在读取树…</translation>
    </message>
    <message>
      <source>Reading the word list</source>
      <translation>正在读取词表</translation>
    </message>
    <message>
      <source>Reading the words</source>
      <translation>正在读取词语</translation>
    </message>
    <message>
      <source>Reading {0}</source>
      <comment>engine</comment>
      <translation>正在读取 {0}</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Ready to be written into {name}.</source>
      <translation>可以写入 {name} 了。</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Recall, %</source>
      <translation>召回率（%）</translation>
    </message>
    <message>
      <source>Recent project</source>
      <translation>最近的项目</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>最近的项目</translation>
    </message>
    <message>
      <source>Recognise the guidelines, and tick what people and the grammar use</source>
      <translation>识别标注规范，并勾选人工标注和语法用到的值</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Recover edits</source>
      <translation>恢复编辑</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo {step}</source>
      <translation>重做{step}</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>参考句</translation>
    </message>
    <message>
      <source>Reference texts</source>
      <translation>参考文本</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Reject all</source>
      <translation>全部拒绝</translation>
    </message>
    <message>
      <source>Reject everywhere</source>
      <translation>在各处拒绝</translation>
    </message>
    <message>
      <source>Reject this full form, and go on. The short form comes up again with its next one</source>
      <translation>拒绝这个全称，并继续。该缩略语会连同下一个全称再次出现</translation>
    </message>
    <message>
      <source>Reject {name} as {type} in these places (at most {most:,} at a time):</source>
      <translation>在以下位置拒绝将 {name} 标为 {type}（每次最多 {most:,} 处）：</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>Relations</source>
      <translation>关系</translation>
    </message>
    <message>
      <source>Release for UD</source>
      <translation>发布到 UD</translation>
    </message>
    <message>
      <source>Release for UD…</source>
      <translation>发布到 UD…</translation>
    </message>
    <message>
      <source>Released sentences that move to another part: {0}.</source>
      <comment>engine</comment>
      <translation>已发布但将移到另一部分的句子：{0}。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove affix</source>
      <translation>移除词缀</translation>
    </message>
    <message>
      <source>Remove an enhanced arc…</source>
      <translation>删除增强弧…</translation>
    </message>
    <message>
      <source>Remove arc…</source>
      <translation>删除弧…</translation>
    </message>
    <message>
      <source>Remove enhanced arc</source>
      <translation>删除增强依存弧</translation>
    </message>
    <message>
      <source>Remove enhanced graph</source>
      <translation>删除增强依存图</translation>
    </message>
    <message>
      <source>Remove link</source>
      <translation>移除链接</translation>
    </message>
    <message>
      <source>Remove link everywhere</source>
      <translation>在各处移除链接</translation>
    </message>
    <message>
      <source>Remove list</source>
      <translation>删除词表</translation>
    </message>
    <message>
      <source>Remove multiword token</source>
      <translation>移除多词形符</translation>
    </message>
    <message>
      <source>Remove one of the selected word's or empty node's arcs from the enhanced graph</source>
      <translation>从增强图中删除所选词或空节点的一条弧</translation>
    </message>
    <message>
      <source>Remove rule</source>
      <translation>移除规则</translation>
    </message>
    <message>
      <source>Remove texts</source>
      <translation>移除文本</translation>
    </message>
    <message>
      <source>Remove the enhanced graph</source>
      <translation>删除增强图</translation>
    </message>
    <message>
      <source>Remove the translations' entity model, so that Train learns from your marks alone</source>
      <translation>移除译文的实体模型，使“训练”只从您的标注中学习</translation>
    </message>
    <message>
      <source>Remove the word list</source>
      <translation>移除词表</translation>
    </message>
    <message>
      <source>Remove this sentence's enhanced arcs and empty nodes</source>
      <translation>删除本句的增强弧和空节点</translation>
    </message>
    <message>
      <source>Removed from the grammar: {0}.</source>
      <comment>engine</comment>
      <translation>从语法中移除：{0}。</translation>
    </message>
    <message>
      <source>Removed from the scheme: {0}.</source>
      <comment>engine</comment>
      <translation>从标注体系中移除：{0}。</translation>
    </message>
    <message>
      <source>Removing</source>
      <translation>正在移除</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>重新审校</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Repair sentence</source>
      <translation>修复句子</translation>
    </message>
    <message>
      <source>Repair the sentence</source>
      <translation>修复句子</translation>
    </message>
    <message>
      <source>Repair…</source>
      <translation>修复…</translation>
    </message>
    <message>
      <source>Repeated</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>Repeated comment</source>
      <comment>engine</comment>
      <translation>注释行重复</translation>
    </message>
    <message>
      <source>Repeated feature</source>
      <comment>engine</comment>
      <translation>特征重复</translation>
    </message>
    <message>
      <source>Repeated id</source>
      <comment>engine</comment>
      <translation>编号重复</translation>
    </message>
    <message>
      <source>Repeated misc</source>
      <comment>engine</comment>
      <translation>MISC 项重复</translation>
    </message>
    <message>
      <source>Repeated, and added only once: {0}.</source>
      <comment>engine</comment>
      <translation>重复的条目，只添加了一次：{0}。</translation>
    </message>
    <message>
      <source>Repeated, and flagged as such: {0}.</source>
      <comment>engine</comment>
      <translation>重复的句子，已加标记：{0}。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace deps</source>
      <translation>替换增强依存</translation>
    </message>
    <message>
      <source>Replace feats</source>
      <translation>替换形态特征</translation>
    </message>
    <message>
      <source>Replace form</source>
      <translation>替换词形</translation>
    </message>
    <message>
      <source>Replace gloss</source>
      <translation>替换释义</translation>
    </message>
    <message>
      <source>Replace head</source>
      <translation>替换中心词</translation>
    </message>
    <message>
      <source>Replace label</source>
      <translation>替换依存关系</translation>
    </message>
    <message>
      <source>Replace lemma</source>
      <translation>替换词元</translation>
    </message>
    <message>
      <source>Replace misc</source>
      <translation>替换杂项</translation>
    </message>
    <message>
      <source>Replace tag</source>
      <translation>替换词性</translation>
    </message>
    <message>
      <source>Replace xpos</source>
      <translation>替换语言专用词性</translation>
    </message>
    <message>
      <source>Replace…</source>
      <translation>替换…</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>恢复备份</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>恢复备份…</translation>
    </message>
    <message>
      <source>Restore as</source>
      <translation>恢复为</translation>
    </message>
    <message>
      <source>Restore as…</source>
      <translation>恢复为…</translation>
    </message>
    <message>
      <source>Restore finding</source>
      <translation>恢复发现</translation>
    </message>
    <message>
      <source>Rests on</source>
      <translation>依据</translation>
    </message>
    <message>
      <source>Retrain</source>
      <translation>重新训练</translation>
    </message>
    <message>
      <source>Retrain applies the changed rules to the unreviewed trees.</source>
      <translation>重新训练时，修改后的规则会应用于未审校的树。</translation>
    </message>
    <message>
      <source>Retrain in the background</source>
      <translation>后台重新训练</translation>
    </message>
    <message>
      <source>Retraining in the background</source>
      <translation>后台重新训练</translation>
    </message>
    <message>
      <source>Review list</source>
      <translation>审校列表</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>已审校</translation>
    </message>
    <message>
      <source>Reviewed as {analyses}</source>
      <translation>审校结果：{analyses}</translation>
    </message>
    <message>
      <source>Reviewed tree</source>
      <translation>已审校的树</translation>
    </message>
    <message>
      <source>Reviewed trees</source>
      <translation>已审校的树</translation>
    </message>
    <message>
      <source>Reviewed trees learned from</source>
      <translation>用于学习的已审校树数量</translation>
    </message>
    <message>
      <source>Roll back, or forward, to the selected model</source>
      <translation>切换到所选的较早或较新的模型</translation>
    </message>
    <message>
      <source>Root</source>
      <translation>根节点</translation>
    </message>
    <message>
      <source>Root label</source>
      <comment>engine</comment>
      <translation>root 使用有误</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Rows are the head's tag, and columns the dependent's. Guesses are in brackets. Click a cell for its examples: the rare ones are worth a look.</source>
      <translation>行是中心词的词性，列是从属词的词性。括号内为猜测。点击单元格可查看例子：少见的组合值得一看。</translation>
    </message>
    <message>
      <source>Rows that would overwrite a person's work start unticked.</source>
      <translation>会覆盖人工标注的行默认不勾选。</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Run once</source>
      <translation>运行一次</translation>
    </message>
    <message>
      <source>Run once…</source>
      <translation>运行一次…</translation>
    </message>
    <message>
      <source>Run rule</source>
      <translation>运行规则</translation>
    </message>
    <message>
      <source>Run the source words the same way as the target's, so that fewer links cross</source>
      <translation>让源句与目标句同向排列，以减少链接交叉</translation>
    </message>
    <message>
      <source>Run this rule after the one below it</source>
      <translation>让此规则在下一条之后运行</translation>
    </message>
    <message>
      <source>Run this rule before the one above it</source>
      <translation>让此规则在上一条之前运行</translation>
    </message>
    <message>
      <source>Running text</source>
      <translation>连续文本</translation>
    </message>
    <message>
      <source>Running the UD validator</source>
      <translation>正在运行 UD 验证器</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save project as</source>
      <translation>项目保存为</translation>
    </message>
    <message>
      <source>Save the selected model as a file</source>
      <translation>将所选模型保存为文件</translation>
    </message>
    <message>
      <source>Save the sentence with its glosses and translation, for a word processor or LaTeX</source>
      <translation>保存句子及其释义和译文，供文字处理软件或 LaTeX 使用</translation>
    </message>
    <message>
      <source>Save the source parser as a file, for another project or for the commands</source>
      <translation>将源语言句法分析器保存为文件，供其他项目或命令行使用</translation>
    </message>
    <message>
      <source>Save what is shown as SVG, PDF, PNG or tikz-dependency</source>
      <translation>将当前显示的内容保存为 SVG、PDF、PNG 或 tikz-dependency</translation>
    </message>
    <message>
      <source>Save, and rate the next</source>
      <translation>保存并评下一句</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <source>Saving the pairs</source>
      <translation>正在保存词对</translation>
    </message>
    <message>
      <source>Saving the results</source>
      <translation>正在保存结果</translation>
    </message>
    <message>
      <source>Say so with --tier ROLE=NAME, where ROLE is one of {0}.</source>
      <comment>engine</comment>
      <translation>请用 --tier ROLE=NAME 指明，ROLE 为以下之一：{0}。</translation>
    </message>
    <message>
      <source>Say that a doubtful pairing is right, and go to the next one</source>
      <translation>确认存疑的配对是正确的，并转到下一个</translation>
    </message>
    <message>
      <source>Say that this short form is no abbreviation, and go on. It does not come up again</source>
      <translation>认定这不是缩略语，并继续。它不会再出现</translation>
    </message>
    <message>
      <source>Say what the tiers hold: the text, its glosses, its translation.</source>
      <translation>请指明各层的内容：正文、释义、译文。</translation>
    </message>
    <message>
      <source>Say where: split -ki, split l'-, split de le, or split /(.+)(ki)/.</source>
      <translation>请指明拆分位置：split -ki、split l'-、split de le 或 split /(.+)(ki)/。</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>标注体系</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Score on a treebank…</source>
      <translation>用树库评测…</translation>
    </message>
    <message>
      <source>Score on held-out sentences</source>
      <translation>用留出句评测</translation>
    </message>
    <message>
      <source>Score table</source>
      <translation>评分表</translation>
    </message>
    <message>
      <source>Score table…</source>
      <translation>评分表…</translation>
    </message>
    <message>
      <source>Score the parser on a CoNLL-U file, and use that as the test sentences from now on</source>
      <translation>用 CoNLL-U 文件为句法分析器评分，此后以它为测试句</translation>
    </message>
    <message numerus="yes">
      <source>Scored on {count:,} held-out rows.</source>
      <translation>
        <numerusform>在 {count:,} 条留出数据上评测。</numerusform>
      </translation>
    </message>
    <message>
      <source>Scored on {test} ({sentences}, {words}).</source>
      <translation>在{test}上评测（{sentences}，{words}）。</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Scores by label</source>
      <translation>各依存关系的得分</translation>
    </message>
    <message>
      <source>Scores come from cross-validation, so no pair is held out.</source>
      <translation>分数来自交叉验证，因此不留出词对。</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>正在评测</translation>
    </message>
    <message>
      <source>Scoring the kept characters</source>
      <translation>正在为保留的字评分</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search and replace</source>
      <translation>搜索和替换</translation>
    </message>
    <message>
      <source>Search by {0} or a feature such as Case, not by {1}.</source>
      <comment>engine</comment>
      <translation>可按 {0} 或 Case 之类的特征搜索，不能按 {1} 搜索。</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>正在搜索</translation>
    </message>
    <message>
      <source>Searching the corpus</source>
      <translation>正在搜索语料库</translation>
    </message>
    <message>
      <source>Second likeliest arc</source>
      <translation>可能性第二的依存弧</translation>
    </message>
    <message>
      <source>See the version, and the credits and licences of data and methods</source>
      <translation>查看版本，以及数据和方法的致谢与许可证</translation>
    </message>
    <message>
      <source>See the whole list</source>
      <translation>查看完整列表</translation>
    </message>
    <message>
      <source>See what is wrong before a release</source>
      <translation>在发布之前查看有哪些问题</translation>
    </message>
    <message>
      <source>Select the first word</source>
      <translation>选中第一个词</translation>
    </message>
    <message>
      <source>Select the last word</source>
      <translation>选中最后一个词</translation>
    </message>
    <message>
      <source>Select the linked word on the other side</source>
      <translation>选中另一侧与之链接的词</translation>
    </message>
    <message>
      <source>Select the most doubtful word that you have not looked at yet</source>
      <translation>选中尚未查看的最存疑的词</translation>
    </message>
    <message>
      <source>Select the next entity or suggestion</source>
      <translation>选中下一个实体或建议</translation>
    </message>
    <message>
      <source>Select the next word in reading order</source>
      <translation>按阅读顺序选中下一个词</translation>
    </message>
    <message>
      <source>Select the next word that fails a check</source>
      <translation>选中下一个未通过检查的词</translation>
    </message>
    <message>
      <source>Select the previous word in reading order</source>
      <translation>按阅读顺序选中上一个词</translation>
    </message>
    <message>
      <source>Select the word above, in a sentence of several lines</source>
      <translation>在多行句子中选择上方的词</translation>
    </message>
    <message>
      <source>Select the word below, in a sentence of several lines</source>
      <translation>在多行句子中选择下方的词</translation>
    </message>
    <message>
      <source>Select the word to the left</source>
      <translation>选中左边的词</translation>
    </message>
    <message>
      <source>Select the word to the right</source>
      <translation>选中右边的词</translation>
    </message>
    <message>
      <source>Select the words of the name first.</source>
      <translation>请先选中组成名称的词。</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Sentence by number</source>
      <translation>按序号转到句子</translation>
    </message>
    <message>
      <source>Sentence number</source>
      <translation>句子序号</translation>
    </message>
    <message>
      <source>Sentence {0} is not the same in the two files.</source>
      <comment>engine</comment>
      <translation>第 {0} 句在两个文件中不一致。</translation>
    </message>
    <message>
      <source>Sentence {0} keeps {1} tokens to stay grammatical: {2} {3} the length.</source>
      <comment>engine</comment>
      <translation>为保持合乎语法，第 {0} 句保留了 {1} 个词：与目标长度相差 {2} 个（{3:w}）。</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Sentences accepted</source>
      <translation>已接受的句数</translation>
    </message>
    <message>
      <source>Sentences and compressions</source>
      <translation>句子及压缩句</translation>
    </message>
    <message>
      <source>Sentences by status</source>
      <translation>各状态的句子数</translation>
    </message>
    <message>
      <source>Sentences left out: {0}.</source>
      <comment>engine</comment>
      <translation>略去的句子：{0}。</translation>
    </message>
    <message>
      <source>Sentences that are left without this translation: {0}.</source>
      <comment>engine</comment>
      <translation>没有这份译文的句子：{0}。</translation>
    </message>
    <message>
      <source>Sentences that both have: {0}. Changed by {1} alone: {2}, of which {3} become reviewed. With conflicts: {4}. New: {5}.</source>
      <comment>engine</comment>
      <translation>双方都有的句子：{0}。仅由 {1} 修改的：{2}，其中 {3} 个将变为已审校。有冲突的：{4}。新增的：{5}。</translation>
    </message>
    <message>
      <source>Sentences that had no sent_id and were given one: {0}.</source>
      <comment>engine</comment>
      <translation>原本没有 sent_id、现已补上的句子：{0}。</translation>
    </message>
    <message>
      <source>Sentences with conflicts</source>
      <translation>有冲突的句子</translation>
    </message>
    <message>
      <source>Sentences with no translation: {0}.</source>
      <comment>engine</comment>
      <translation>没有译文的句子：{0}。</translation>
    </message>
    <message>
      <source>Sentences with projected entities that the model learned from: {count:,} of {all:,}. They are guesses, so they give no score. For one, accept some of the sentences that the list marks as held out, and Train again.</source>
      <translation>模型学习了带投射实体的句子：{all:,} 句中的 {count:,} 句。它们只是猜测，不能用来评分。要得到分数，请接受列表中标为“留出”的一些句子，然后重新训练。</translation>
    </message>
    <message>
      <source>Sentences with projected entities: {count:,}.</source>
      <translation>带有投射实体的句子：{count:,}。</translation>
    </message>
    <message>
      <source>Sentences written: {0}, of which {1} are reviewed.</source>
      <comment>engine</comment>
      <translation>已写入 {0} 个句子，其中 {1} 个已审校。</translation>
    </message>
    <message>
      <source>Set the</source>
      <comment>before a field</comment>
      <translation>将</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settle this sentence their way, and go on</source>
      <translation>此句采用对方版本，并继续</translation>
    </message>
    <message>
      <source>Settle this sentence your way, and go on</source>
      <translation>此句保留己方版本，并继续</translation>
    </message>
    <message>
      <source>Several sentences</source>
      <translation>含多个句子</translation>
    </message>
    <message>
      <source>Severity</source>
      <translation>严重程度</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Shift between 2 and {0} pairs at a time.</source>
      <comment>engine</comment>
      <translation>一次可平移 2 到 {0} 个句对。</translation>
    </message>
    <message>
      <source>Shift one side</source>
      <translation>平移一侧</translation>
    </message>
    <message>
      <source>Shift one side…</source>
      <translation>平移一侧…</translation>
    </message>
    <message>
      <source>Short</source>
      <translation>缩略语</translation>
    </message>
    <message>
      <source>Short form</source>
      <translation>缩略语</translation>
    </message>
    <message>
      <source>Short form, at least</source>
      <translation>缩略语最低频次</translation>
    </message>
    <message numerus="yes">
      <source>Short form, {count:,} times</source>
      <translation>
        <numerusform>缩略语，{count:,} 次</numerusform>
      </translation>
    </message>
    <message>
      <source>Short forms that fit a template</source>
      <translation>符合模板的缩略语</translation>
    </message>
    <message>
      <source>Shorten</source>
      <translation>缩略</translation>
    </message>
    <message>
      <source>Shorten sentences by deleting words, with a model that learns from you.</source>
      <translation>通过删词缩短句子，模型会向您学习。</translation>
    </message>
    <message>
      <source>Shortening</source>
      <translation>正在缩略</translation>
    </message>
    <message>
      <source>Shorter</source>
      <translation>缩短</translation>
    </message>
    <message>
      <source>Should be</source>
      <translation>应为</translation>
    </message>
    <message>
      <source>Show each word in Latin letters too</source>
      <translation>同时用拉丁字母显示每个词</translation>
    </message>
    <message>
      <source>Show each word's features. Accept confirms features only while they are shown</source>
      <translation>显示每个词的形态特征。只有显示时，“接受”才会确认它们</translation>
    </message>
    <message>
      <source>Show each word's gloss, in a sentence that has any</source>
      <translation>在有词义注释的句子中显示每个词的注释</translation>
    </message>
    <message>
      <source>Show each word's lemma. Accept confirms lemmas only while they are shown</source>
      <translation>显示每个词的词元。只有显示时，“接受”才会确认它们</translation>
    </message>
    <message>
      <source>Show each word's part of speech</source>
      <translation>显示每个词的词性</translation>
    </message>
    <message>
      <source>Show only the pairs with this flag</source>
      <translation>只显示带此标记的句对</translation>
    </message>
    <message>
      <source>Show only the rows that hold this text</source>
      <translation>只显示含有此文本的行</translation>
    </message>
    <message>
      <source>Show only the rows with this status</source>
      <translation>只显示处于此状态的行</translation>
    </message>
    <message>
      <source>Show the enhanced arcs in place of features and glosses</source>
      <translation>显示增强弧，代替特征和释义</translation>
    </message>
    <message>
      <source>Show the model's scores, settings and history</source>
      <translation>显示模型的得分、设置和历史</translation>
    </message>
    <message>
      <source>Show the next system's compression in the tree</source>
      <translation>在树中显示下一个系统的压缩句</translation>
    </message>
    <message>
      <source>Show the source with its tree and links, or hide it</source>
      <translation>显示或隐藏源句及其树和对齐</translation>
    </message>
    <message>
      <source>Show the whole sentence in one line, however long it is</source>
      <translation>无论句子多长，都显示在一行中</translation>
    </message>
    <message>
      <source>Show this short form's next full form, to accept or reject it</source>
      <translation>显示该缩略语的下一个全称，以便接受或拒绝</translation>
    </message>
    <message>
      <source>Show this translation in every tab</source>
      <translation>在所有选项卡中显示这种译文</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>槽位</translation>
    </message>
    <message>
      <source>Some sentences may be paired with the wrong translation</source>
      <translation>有些句子可能配错了译文</translation>
    </message>
    <message>
      <source>Something has changed since this check.</source>
      <translation>此次检查之后内容已有变化。</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>源句</translation>
    </message>
    <message>
      <source>Source file</source>
      <translation>源语言文件</translation>
    </message>
    <message>
      <source>Source in the target's direction</source>
      <translation>源句与目标句同向</translation>
    </message>
    <message>
      <source>Source language</source>
      <translation>源语言</translation>
    </message>
    <message>
      <source>Source parser</source>
      <translation>源语言句法分析器</translation>
    </message>
    <message>
      <source>Source sentence</source>
      <translation>源句</translation>
    </message>
    <message>
      <source>Source sentences with no partner, kept as Skipped</source>
      <translation>没有对应句、已保留为“已跳过”的源语言句子</translation>
    </message>
    <message>
      <source>Source treebanks</source>
      <translation>源语言树库</translation>
    </message>
    <message>
      <source>Source: {0}. Target: {1}.</source>
      <comment>engine</comment>
      <translation>源语言：{0:w}。目标语言：{1:w}。</translation>
    </message>
    <message>
      <source>Space after text</source>
      <comment>engine</comment>
      <translation>文本以空格结尾</translation>
    </message>
    <message>
      <source>Space in token</source>
      <comment>engine</comment>
      <translation>多词形符含空格</translation>
    </message>
    <message>
      <source>Space in xpos</source>
      <comment>engine</comment>
      <translation>XPOS 含空格</translation>
    </message>
    <message>
      <source>Spaces to tabs</source>
      <translation>空格转制表符</translation>
    </message>
    <message>
      <source>Spacing before break</source>
      <comment>engine</comment>
      <translation>段落前缺少空格</translation>
    </message>
    <message>
      <source>Spacing inside token</source>
      <comment>engine</comment>
      <translation>多词形符内有空格设置</translation>
    </message>
    <message>
      <source>Spacing of empty node</source>
      <comment>engine</comment>
      <translation>空节点有空格设置</translation>
    </message>
    <message>
      <source>Speaker</source>
      <translation>说话人</translation>
    </message>
    <message>
      <source>Split and tag raw text with a model from the command words train</source>
      <translation>用 words train 命令生成的模型对生文本分词并标注词性</translation>
    </message>
    <message>
      <source>Split and tagged as in {name}.</source>
      <translation>按照 {name} 分词并标注词性。</translation>
    </message>
    <message>
      <source>Split at spaces only</source>
      <translation>仅按空格分词</translation>
    </message>
    <message>
      <source>Split into words as treegraft 0.1 did, since the links seem to count those: {0}. If they count today's words, import again with --links-words new.</source>
      <comment>engine</comment>
      <translation>链接似乎依据 treegraft 0.1 的分词，因此按该版本分词：{0:w}。如果依据的是现在的分词，请用 --links-words new 重新导入。</translation>
    </message>
    <message>
      <source>Split paragraphs into sentences, and find which ones translate each other</source>
      <translation>将段落切分为句子，并找出互为译文的句子</translation>
    </message>
    <message>
      <source>Split sentence</source>
      <translation>拆分句子</translation>
    </message>
    <message>
      <source>Split the pair</source>
      <translation>拆分句对</translation>
    </message>
    <message>
      <source>Split the selected word</source>
      <translation>拆分所选词</translation>
    </message>
    <message>
      <source>Split the sentence before the selected word, and its translation with it</source>
      <translation>在所选词之前拆分句子，译文也随之拆分</translation>
    </message>
    <message>
      <source>Split the word. Parts that do not spell it make a multiword token</source>
      <translation>拆分该词。若各部分拼不成原词，则构成多词形符</translation>
    </message>
    <message>
      <source>Split the word…</source>
      <translation>拆分词…</translation>
    </message>
    <message>
      <source>Split word</source>
      <translation>拆分词</translation>
    </message>
    <message>
      <source>Splitting</source>
      <translation>正在切分</translation>
    </message>
    <message>
      <source>Splitting into words</source>
      <translation>正在分词</translation>
    </message>
    <message>
      <source>Splitting the corpus into words</source>
      <translation>正在对语料库分词</translation>
    </message>
    <message>
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>阶段</translation>
    </message>
    <message>
      <source>Stages</source>
      <translation>阶段</translation>
    </message>
    <message>
      <source>Standing rules, in the order in which they run</source>
      <translation>常设规则（按运行顺序）</translation>
    </message>
    <message>
      <source>Standing rules: only the ticked ones run</source>
      <translation>常设规则：只运行已勾选的</translation>
    </message>
    <message>
      <source>Start enhanced graph</source>
      <translation>建立增强依存图</translation>
    </message>
    <message>
      <source>Start from a grammar that comes with treegraft</source>
      <translation>从 treegraft 自带的语法开始</translation>
    </message>
    <message>
      <source>Start the enhanced graph</source>
      <translation>建立增强图</translation>
    </message>
    <message>
      <source>Starter set</source>
      <translation>入门树库</translation>
    </message>
    <message>
      <source>Starting</source>
      <translation>正在启动</translation>
    </message>
    <message>
      <source>Starts from the projected trees, then learns from the reviewed ones, and parses the rest again. It never changes a correction.</source>
      <translation>先学习投射树，再学习已审校的树，然后重新分析其余句子。绝不改动人工校正。</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Stems, with spaces between. Write an irregular form as form=lemma</source>
      <translation>词干，以空格分隔。不规则形式写作 词形=词元</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop and close</source>
      <translation>停止并关闭</translation>
    </message>
    <message>
      <source>Stop and quit</source>
      <translation>停止并退出</translation>
    </message>
    <message>
      <source>Stop drawing the arc or link</source>
      <translation>停止绘制依存弧或链接</translation>
    </message>
    <message>
      <source>Stop projecting entities</source>
      <translation>停止投射实体</translation>
    </message>
    <message>
      <source>Stop searching</source>
      <translation>停止搜索</translation>
    </message>
    <message>
      <source>Stop the job?</source>
      <translation>要停止任务吗？</translation>
    </message>
    <message>
      <source>Stop using the imported test treebank</source>
      <translation>不再使用导入的测试树库</translation>
    </message>
    <message>
      <source>Stop, and change nothing</source>
      <translation>停止，不做任何更改</translation>
    </message>
    <message>
      <source>Stop. Your corrections stay</source>
      <translation>停止。您的校正会保留</translation>
    </message>
    <message numerus="yes">
      <source>Stopped after {count:,} words.</source>
      <translation>
        <numerusform>已停止，找到 {count:,} 个词。</numerusform>
      </translation>
    </message>
    <message>
      <source>Stopping</source>
      <translation>正在停止</translation>
    </message>
    <message>
      <source>Stray space</source>
      <comment>engine</comment>
      <translation>多余的空格</translation>
    </message>
    <message>
      <source>Subordinating conjunction</source>
      <translation>从属连词</translation>
    </message>
    <message>
      <source>Such as Case=Gen|Number=Plur</source>
      <translation>例如 Case=Gen|Number=Plur</translation>
    </message>
    <message>
      <source>Sud labels</source>
      <comment>engine</comment>
      <translation>使用了 SUD 依存关系</translation>
    </message>
    <message>
      <source>Suggest the names in a table of names and types, until there is a model</source>
      <translation>在有模型之前，根据名字和类型的表格给出建议</translation>
    </message>
    <message>
      <source>Suggested by your corrections</source>
      <translation>根据您的修改提出的建议</translation>
    </message>
    <message>
      <source>Suggested rules: Enter keeps one</source>
      <translation>建议的规则：按回车键保留</translation>
    </message>
    <message>
      <source>Suggesting</source>
      <translation>正在生成建议</translation>
    </message>
    <message>
      <source>Suggesting with the encoder</source>
      <translation>正在借助编码器给出建议</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>简介</translation>
    </message>
    <message>
      <source>Sure or possible</source>
      <translation>确定或可能</translation>
    </message>
    <message>
      <source>Switch that rule off, lower the thresholds, or add text.</source>
      <translation>请关闭该规则、降低阈值，或添加文本。</translation>
    </message>
    <message>
      <source>Symbol</source>
      <translation>符号</translation>
    </message>
    <message>
      <source>System</source>
      <translation>系统</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>标签页</translation>
    </message>
    <message>
      <source>Tab takes the marked one</source>
      <translation>按 Tab 采用标记的一项</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Table columns</source>
      <translation>表格列</translation>
    </message>
    <message>
      <source>Table for a word processor</source>
      <translation>供文字处理软件使用的表格</translation>
    </message>
    <message>
      <source>Table of pairs, links and their origins</source>
      <translation>句对、链接及其来源的表格</translation>
    </message>
    <message>
      <source>Table of words</source>
      <translation>词语表格</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tables and translation memories</source>
      <translation>表格和翻译记忆库</translation>
    </message>
    <message>
      <source>Tabs</source>
      <translation>选项卡</translation>
    </message>
    <message>
      <source>Tag</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Tag against label</source>
      <comment>engine</comment>
      <translation>词性与依存关系不符</translation>
    </message>
    <message>
      <source>Tag outside scheme</source>
      <comment>engine</comment>
      <translation>词性不在体系内</translation>
    </message>
    <message>
      <source>Tagging</source>
      <translation>正在标注</translation>
    </message>
    <message>
      <source>Tags</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Tags and features</source>
      <translation>词性和特征</translation>
    </message>
    <message>
      <source>Tags that nobody has confirmed: {0}. UD takes neither empty nor automatic tags. Accept those trees again while their tags are shown.</source>
      <comment>engine</comment>
      <translation>无人确认的词性：{0}。UD 不接受空的或自动生成的词性。请在显示词性的情况下重新接受这些依存树。</translation>
    </message>
    <message>
      <source>Tag…</source>
      <translation>词性…</translation>
    </message>
    <message>
      <source>Take a model-written story in Turkish from its glosses to a release</source>
      <translation>把一篇由模型编写的土耳其语故事从释义做到发布版</translation>
    </message>
    <message>
      <source>Take away the selected entity or suggestion. It is not suggested here again</source>
      <translation>去掉所选实体或建议。此处不再给出该建议</translation>
    </message>
    <message>
      <source>Take back the last edit, even one from before a restart</source>
      <translation>撤销上一次编辑，重启之前的编辑也可撤销</translation>
    </message>
    <message>
      <source>Take in a colleague's project, or a CoNLL-U file that was edited elsewhere</source>
      <translation>并入同事的项目，或在别处编辑过的 CoNLL-U 文件</translation>
    </message>
    <message>
      <source>Take out all that this tab holds but its models. Undo brings it back</source>
      <translation>清除此选项卡中除模型以外的全部内容。可撤销</translation>
    </message>
    <message>
      <source>Take the built-in entries as your own</source>
      <translation>将内置条目采纳为您自己的条目</translation>
    </message>
    <message>
      <source>Take the selected row out of the grammar</source>
      <translation>从语法中移除所选行</translation>
    </message>
    <message>
      <source>Take the word to the left into the selection</source>
      <translation>将左边的词加入选区</translation>
    </message>
    <message>
      <source>Take the word to the right into the selection</source>
      <translation>将右边的词加入选区</translation>
    </message>
    <message>
      <source>Take theirs</source>
      <translation>采用对方</translation>
    </message>
    <message>
      <source>Take these texts out. Undo brings them back</source>
      <translation>移除这些文本。可撤销</translation>
    </message>
    <message>
      <source>Take this out of the project. Undo brings it back</source>
      <translation>把它从项目中移除。撤销可恢复</translation>
    </message>
    <message>
      <source>Take this treebank out of the project</source>
      <translation>从项目中移除这个树库</translation>
    </message>
    <message>
      <source>Take what you probably meant</source>
      <translation>采用您可能想输入的值</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标句</translation>
    </message>
    <message>
      <source>Target file</source>
      <translation>目标语言文件</translation>
    </message>
    <message>
      <source>Target language</source>
      <translation>目标语言</translation>
    </message>
    <message>
      <source>Target parser</source>
      <translation>目标语言句法分析器</translation>
    </message>
    <message>
      <source>Target: {0}. Translations: {1}.</source>
      <comment>engine</comment>
      <translation>目标语言：{0:w}。译文：{1:w}。</translation>
    </message>
    <message>
      <source>Taught only the related treebanks, it gives {multilingual:.0%} of the projected arcs; a parser taught the other projected trees gives {built_in:.0%}. So it has {weight:.0%} of the say, and projection and rules have the rest.</source>
      <translation>只学过其他语言的树库时，它能给出 {multilingual:.0%} 的投射弧；学过其余投射树的分析器能给出 {built_in:.0%}。因此它占 {weight:.0%} 的权重，其余归投射和规则。</translation>
    </message>
    <message>
      <source>Teach the model your latest corrections, with no new rounds</source>
      <translation>让模型学习您最新的校正，不进行新一轮迭代</translation>
    </message>
    <message>
      <source>Ten-fold cross-validation on {right:,} right and {wrong:,} wrong pairs.</source>
      <translation>在 {right:,} 个正确词对和 {wrong:,} 个错误词对上进行十折交叉验证。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>判定条件</translation>
    </message>
    <message>
      <source>Test and dev give what is too much to train. UD allows this only as an exception</source>
      <translation>test 和 dev 中多出的部分划入 train。UD 只在例外情况下允许这样做</translation>
    </message>
    <message>
      <source>Test sentences</source>
      <translation>测试句</translation>
    </message>
    <message>
      <source>Test treebank</source>
      <translation>测试树库</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text differs</source>
      <comment>engine</comment>
      <translation>文本与词不符</translation>
    </message>
    <message>
      <source>Text with character offsets</source>
      <translation>带字符偏移量的文本</translation>
    </message>
    <message>
      <source>Text, CoNLL-U or USFM; or FLEx, ELAN, Toolbox, a table or TMX with both sides</source>
      <translation>文本、CoNLL-U 或 USFM；或含两侧内容的 FLEx、ELAN、Toolbox、表格或 TMX</translation>
    </message>
    <message>
      <source>Textbook tri-training</source>
      <translation>经典三体训练</translation>
    </message>
    <message>
      <source>That affix is no longer in the grammar.</source>
      <translation>语法中已没有这个词缀。</translation>
    </message>
    <message>
      <source>That cannot be done here.</source>
      <translation>此处无法执行该操作。</translation>
    </message>
    <message>
      <source>That cannot be shortened: {0}.</source>
      <comment>engine</comment>
      <translation>无法缩略：{0:m}。</translation>
    </message>
    <message>
      <source>That gives no score: an accepted guess is no evidence.</source>
      <translation>无法给出得分：被接受的猜测不能作为证据。</translation>
    </message>
    <message>
      <source>That has changed meanwhile. Please edit it again.</source>
      <translation>该内容已发生变化，请重新编辑。</translation>
    </message>
    <message>
      <source>That is in the list already.</source>
      <translation>列表中已有此项。</translation>
    </message>
    <message>
      <source>That is no longer in the project.</source>
      <translation>项目中已没有此项。</translation>
    </message>
    <message>
      <source>That is too few to tell models apart.</source>
      <translation>样本太少，不足以区分模型的优劣。</translation>
    </message>
    <message>
      <source>That is too few to tell parsers apart.</source>
      <translation>样本太少，不足以区分句法分析器的优劣。</translation>
    </message>
    <message>
      <source>That is worse than before, so the previous parser stays in use.</source>
      <translation>比以前更差，因此继续使用原来的句法分析器。</translation>
    </message>
    <message>
      <source>That model</source>
      <translation>该模型</translation>
    </message>
    <message>
      <source>That seems to be {share:.0%} of the wrong ones, and ≈ allows for the rest. Such trees favour the parser that guessed them, so they compare no parsers.</source>
      <translation>这大约占错误弧的 {share:.0%}，≈ 已估计其余部分。这类依存树偏向做出猜测的分析器，因此不用于比较分析器。</translation>
    </message>
    <message>
      <source>That sentence has changed since it was listed.</source>
      <translation>该句在列出之后已被修改。</translation>
    </message>
    <message>
      <source>That sentence has changed since the search. Search again.</source>
      <translation>该句在搜索之后已改动，请重新搜索。</translation>
    </message>
    <message>
      <source>That was cancelled, and nothing has changed.</source>
      <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
      <source>That would cut {0} off from the root. Give it another enhanced arc first.</source>
      <comment>engine</comment>
      <translation>这样会使 {0} 与根节点断开。请先给它添加另一条增强依存弧。</translation>
    </message>
    <message>
      <source>The README declares:</source>
      <translation>README 中的声明（按 UD 的规定用英文书写）：</translation>
    </message>
    <message>
      <source>The alternating decision tree</source>
      <translation>交替决策树</translation>
    </message>
    <message>
      <source>The auxiliary of a passive</source>
      <translation>被动助动词</translation>
    </message>
    <message>
      <source>The characters that were kept</source>
      <translation>保留的字</translation>
    </message>
    <message>
      <source>The clause of a cleft sentence</source>
      <translation>分裂句中的从句</translation>
    </message>
    <message>
      <source>The column of sentence ids, which also pair two files. 0 for none</source>
      <translation>句子编号所在的列，编号也用于配对两个文件。0 表示没有</translation>
    </message>
    <message>
      <source>The compressions: choose one to see it in the tree</source>
      <translation>压缩句：选择一项即可在树中查看</translation>
    </message>
    <message>
      <source>The contact is a mail address, or several with commas between.</source>
      <translation>联系方式是电子邮件地址，多个地址以逗号分隔。</translation>
    </message>
    <message>
      <source>The corpus</source>
      <translation>语料</translation>
    </message>
    <message>
      <source>The corpus and its references hold more than {0} characters. Mine them in parts.</source>
      <comment>engine</comment>
      <translation>语料及其参考文本超过 {0} 个字符。请分批挖掘。</translation>
    </message>
    <message>
      <source>The corpus is not Chinese, or too little of it is. Choose Chinese text, and check its encoding.</source>
      <translation>语料不是中文，或其中的中文太少。请选择中文文本，并检查其编码。</translation>
    </message>
    <message>
      <source>The corpus is too small: it has {0} Chinese characters, and mining needs at least {1}. Add more text.</source>
      <comment>engine</comment>
      <translation>语料太小：只有 {0} 个汉字，而挖掘至少需要 {1} 个。请添加更多文本。</translation>
    </message>
    <message>
      <source>The current sentence</source>
      <translation>当前句子</translation>
    </message>
    <message>
      <source>The direct object</source>
      <translation>直接宾语</translation>
    </message>
    <message>
      <source>The drafts follow the new scheme once you retrain.</source>
      <translation>重新训练后，初稿将遵循新的标注体系。</translation>
    </message>
    <message>
      <source>The enclitic {0}</source>
      <comment>engine</comment>
      <translation>后附着词 {0}</translation>
    </message>
    <message>
      <source>The encoder {0} is not on this computer. {1}.</source>
      <comment>engine</comment>
      <translation>本机上没有编码器 {0}。{1:m}。</translation>
    </message>
    <message>
      <source>The encoder {name} does not clearly help, and is left out: F1 {f1:.0f} with it and {without:.0f} without, in a trial on your reviewed sentences.</source>
      <translation>编码器 {name} 没有明显帮助，未予使用：在您已审校句子上的试验中，使用时 F1 为 {f1:.0f}，不使用时为 {without:.0f}。</translation>
    </message>
    <message>
      <source>The encoder {name} helps, and is used: F1 {f1:.0f} with it and {without:.0f} without, in a trial on your reviewed sentences.</source>
      <translation>编码器 {name} 有帮助，已启用：在您已审校句子上的试验中，使用时 F1 为 {f1:.0f}，不使用时为 {without:.0f}。</translation>
    </message>
    <message>
      <source>The encoder {name} is not on this computer.</source>
      <translation>这台电脑上没有编码器 {name}。</translation>
    </message>
    <message>
      <source>The encoder {name} is not on this computer. Get it here, or choose No encoder to go on without it.</source>
      <translation>这台电脑上没有编码器 {name}。请在此获取，或选择“不用编码器”继续。</translation>
    </message>
    <message>
      <source>The encoder {name} is not on this computer. You can edit and export without it.</source>
      <translation>这台电脑上没有编码器 {name}。没有它也可以编辑和导出。</translation>
    </message>
    <message>
      <source>The encoder {name} was not on this computer, so the model does without it.</source>
      <translation>这台电脑上没有编码器 {name}，因此模型未使用它。</translation>
    </message>
    <message>
      <source>The encoder's folder</source>
      <translation>编码器所在的文件夹</translation>
    </message>
    <message>
      <source>The encoder's results cannot be kept in {0} ({1}). Check that its folder can be written to and that the disk is not full.</source>
      <comment>engine</comment>
      <translation>编码器的结果无法保存到 {0}（{1:m}）。请检查该文件夹是否可写、磁盘是否已满。</translation>
    </message>
    <message>
      <source>The enhanced graph starts from the basic tree, in which word {0}, {1}, has no arc yet.</source>
      <comment>engine</comment>
      <translation>增强依存图以基本依存树为起点，而其中第 {0} 个词 {1} 还没有依存弧。</translation>
    </message>
    <message>
      <source>The example is copied. Paste it into your document.</source>
      <translation>例句已复制。请粘贴到您的文档中。</translation>
    </message>
    <message>
      <source>The example is in {path}.</source>
      <translation>例句已保存到 {path}。</translation>
    </message>
    <message>
      <source>The examples are all of one class.</source>
      <translation>所有样例都属于同一类。</translation>
    </message>
    <message>
      <source>The figure is in {path}.</source>
      <translation>图形已保存到 {path}。</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>文件已被改动</translation>
    </message>
    <message>
      <source>The file has:</source>
      <translation>文件中有：</translation>
    </message>
    <message>
      <source>The file says that its {0} is in {1}, not {2}.</source>
      <comment>engine</comment>
      <translation>文件标明其{0:w}的语言是{1:w}，而不是{2:w}。</translation>
    </message>
    <message>
      <source>The file was overwritten before a backup of it could be made.</source>
      <translation>文件在备份之前就被覆盖了。</translation>
    </message>
    <message>
      <source>The files hold {0} and {1} sentences.</source>
      <comment>engine</comment>
      <translation>两个文件分别有 {0} 和 {1} 个句子。</translation>
    </message>
    <message>
      <source>The first word is 1, not 0</source>
      <translation>第一个词的序号是 1，而不是 0</translation>
    </message>
    <message>
      <source>The first {count:,} are listed.</source>
      <translation>已列出前 {count:,} 条。</translation>
    </message>
    <message>
      <source>The first {count:,} sentences have trees. You can review them in the Trees tab while the others are made.</source>
      <translation>前 {count:,} 个句子已有依存树。其余句子处理期间，您可以在“依存树”页审校它们。</translation>
    </message>
    <message>
      <source>The first {count:,} words.</source>
      <translation>仅列出前 {count:,} 个词。</translation>
    </message>
    <message>
      <source>The folder has data files that are not as this project wrote them</source>
      <translation>文件夹中有数据文件与本项目写入时不同</translation>
    </message>
    <message>
      <source>The grammar has no list named {0}.</source>
      <comment>engine</comment>
      <translation>语法中没有名为 {0} 的词表。</translation>
    </message>
    <message>
      <source>The grammar has that affix already.</source>
      <translation>语法中已有这个词缀。</translation>
    </message>
    <message>
      <source>The grammar {0}</source>
      <comment>engine</comment>
      <translation>语法 {0}</translation>
    </message>
    <message>
      <source>The head of the whole sentence</source>
      <translation>全句的中心词</translation>
    </message>
    <message>
      <source>The head's number, from 1 to {count}, or 0 for the root</source>
      <translation>中心词的编号，从 1 到 {count}，0 表示根</translation>
    </message>
    <message>
      <source>The higher, the sooner it is chosen</source>
      <translation>数值越高，越优先被选用</translation>
    </message>
    <message>
      <source>The ids in {0} are no words.</source>
      <comment>engine</comment>
      <translation>{0} 中的编号不作为词。</translation>
    </message>
    <message>
      <source>The job ended without a result. The computer may be short of memory.</source>
      <translation>任务结束了，但没有结果。可能是内存不足。</translation>
    </message>
    <message>
      <source>The job failed: {0}</source>
      <comment>engine</comment>
      <translation>任务失败：{0:m}</translation>
    </message>
    <message>
      <source>The job was stopped.</source>
      <translation>任务已停止。</translation>
    </message>
    <message>
      <source>The job worked on another project, or in other languages. Run it again.</source>
      <translation>该任务处理的是另一个项目或另一组语言。请重新运行。</translation>
    </message>
    <message>
      <source>The keep-or-drop CRF, and other further features</source>
      <translation>逐字取舍 CRF 及其他附加特征</translation>
    </message>
    <message>
      <source>The language being described. A file with no translation may go in either field</source>
      <translation>被描写的语言。没有译文的文件可放在任一栏</translation>
    </message>
    <message>
      <source>The language of each file</source>
      <translation>每个文件的语言</translation>
    </message>
    <message>
      <source>The last pair that has slipped</source>
      <translation>最后一个错位的句对</translation>
    </message>
    <message>
      <source>The latest model came from {name}, so it has no score.</source>
      <translation>最新的模型来自 {name}，因此没有得分。</translation>
    </message>
    <message>
      <source>The latest parser came from {name}. It may know the test sentences: no score.</source>
      <translation>最新的句法分析器来自 {name}。它可能见过测试句，因此不予评测。</translation>
    </message>
    <message>
      <source>The likeliest mistakes come first. Many further down are right.</source>
      <translation>最可能的错误排在最前。靠后的许多是对的。</translation>
    </message>
    <message>
      <source>The links between the words of each sentence and its translation.</source>
      <translation>每个句子与其译文的词语之间的链接。</translation>
    </message>
    <message>
      <source>The list of candidates is empty. Load one with a name a line.</source>
      <translation>候选列表为空。请载入每行一个名称的列表。</translation>
    </message>
    <message>
      <source>The list {0}</source>
      <comment>engine</comment>
      <translation>词表 {0}</translation>
    </message>
    <message>
      <source>The list {0} is built in. To do without it, save it with no words.</source>
      <comment>engine</comment>
      <translation>词表 {0} 是内置的。若不想使用它，请清空其中的词后保存。</translation>
    </message>
    <message>
      <source>The mark that ends a sentence attaches to the root.</source>
      <translation>句末标点依存于根节点。</translation>
    </message>
    <message>
      <source>The merge is one undo step.</source>
      <translation>此次合并可一步撤销。</translation>
    </message>
    <message>
      <source>The metadata in your {0} should say: {1}.</source>
      <comment>engine</comment>
      <translation>您的 {0} 中的元数据应为：{1}。</translation>
    </message>
    <message>
      <source>The methods on the held-out sentences</source>
      <translation>各方法在留出句上的表现</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>The model is damaged: it does not fit {0}.</source>
      <comment>engine</comment>
      <translation>模型已损坏：它与 {0} 不匹配。</translation>
    </message>
    <message>
      <source>The model is in {path}.</source>
      <translation>模型已保存到 {path}。</translation>
    </message>
    <message>
      <source>The model is trained. Add Chinese text to mine.</source>
      <translation>模型已训练完毕。请添加要挖掘的中文文本。</translation>
    </message>
    <message numerus="yes">
      <source>The model learned from {count:,} pairs.</source>
      <translation>
        <numerusform>模型已从 {count:,} 对样本中学习。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model learned from {count:,} reviewed sentences.</source>
      <translation>
        <numerusform>模型已从 {count:,} 个已审校的句子中学习。</numerusform>
      </translation>
    </message>
    <message>
      <source>The new parser</source>
      <translation>新的句法分析器</translation>
    </message>
    <message>
      <source>The new parser scored worse, and was not put to use.</source>
      <translation>新的句法分析器得分较低，未启用。</translation>
    </message>
    <message>
      <source>The new value</source>
      <translation>新值</translation>
    </message>
    <message>
      <source>The next Train learns from them.</source>
      <translation>下次训练会从中学习。</translation>
    </message>
    <message>
      <source>The next Train learns from your reviewed sentences alone.</source>
      <translation>下次训练只从您审校过的句子中学习。</translation>
    </message>
    <message>
      <source>The next sentence starts a new document (`# newdoc`).</source>
      <translation>下一句是新文档的开头（`# newdoc`）。</translation>
    </message>
    <message>
      <source>The noun of a light-verb construction</source>
      <translation>轻动词结构中的名词</translation>
    </message>
    <message>
      <source>The number that starts each line of {0} is read as a word. In a column of its own, it would be the sentence's id.</source>
      <comment>engine</comment>
      <translation>{0} 每行开头的数字被当作词读入。若单独占一列，它会成为句子的编号。</translation>
    </message>
    <message>
      <source>The order in which Accept and Skip bring up sentences</source>
      <translation>“接受”和“跳过”之后句子出现的顺序</translation>
    </message>
    <message>
      <source>The order of the list, and of review</source>
      <translation>列表及审校的顺序</translation>
    </message>
    <message>
      <source>The original: choose a match, or write it</source>
      <translation>原名：请选择匹配项或自行输入</translation>
    </message>
    <message>
      <source>The other annotation</source>
      <translation>另一种标注</translation>
    </message>
    <message>
      <source>The pair between its neighbours</source>
      <translation>该句对及其前后句对</translation>
    </message>
    <message>
      <source>The pair's path through the tree</source>
      <translation>该词对在决策树中的路径</translation>
    </message>
    <message>
      <source>The pairs after the shift</source>
      <translation>平移后的句对</translation>
    </message>
    <message>
      <source>The paper's</source>
      <translation>论文设置</translation>
    </message>
    <message>
      <source>The parser</source>
      <translation>句法分析器</translation>
    </message>
    <message numerus="yes">
      <source>The parser and {count:,} examples</source>
      <translation>
        <numerusform>句法分析器和 {count:,} 个例子</numerusform>
      </translation>
    </message>
    <message>
      <source>The parser came from {name}, and may have learned from them.</source>
      <translation>该句法分析器来自 {name}，可能学习过这些句子。</translation>
    </message>
    <message>
      <source>The parser disputes it</source>
      <translation>句法分析器有异议</translation>
    </message>
    <message numerus="yes">
      <source>The parser disputes {count:,} arcs. See Likely mistakes, under Quality.</source>
      <translation>
        <numerusform>句法分析器对 {count:,} 条弧有异议。请查看“质量”中的“疑似错误”。</numerusform>
      </translation>
    </message>
    <message>
      <source>The parser in use</source>
      <translation>当前的句法分析器</translation>
    </message>
    <message>
      <source>The parser is damaged: it does not fit {0}.</source>
      <comment>engine</comment>
      <translation>句法分析器已损坏：它与 {0} 不匹配。</translation>
    </message>
    <message>
      <source>The parser is ready.</source>
      <translation>句法分析器已就绪。</translation>
    </message>
    <message>
      <source>The parser judged {before:,} reviewed trees, and there are {now:,} now.</source>
      <translation>句法分析器评判了 {before:,} 棵已审校的树，现在有 {now:,} 棵。</translation>
    </message>
    <message>
      <source>The parser learned from {projected:,} projected and {reviewed:,} reviewed trees.</source>
      <translation>句法分析器已从 {projected:,} 棵投射树和 {reviewed:,} 棵已审校的树中学习。</translation>
    </message>
    <message>
      <source>The parser needs {0} reviewed trees to judge them by, and there are {1}.</source>
      <comment>engine</comment>
      <translation>句法分析器需要 {0} 棵已审校的依存树才能作出判断，现有 {1} 棵。</translation>
    </message>
    <message>
      <source>The parser needs {count} reviewed trees.</source>
      <translation>句法分析器需要 {count} 棵已审校的树。</translation>
    </message>
    <message>
      <source>The parser would have: {arc}</source>
      <translation>句法分析器的分析：{arc}</translation>
    </message>
    <message>
      <source>The parser's tree and the reviewed one</source>
      <translation>句法分析器的树与已审校的树</translation>
    </message>
    <message>
      <source>The parsers that learn from your trees, with their scores.</source>
      <translation>从您的依存树中学习的句法分析器及其得分。</translation>
    </message>
    <message>
      <source>The particle of a phrasal verb</source>
      <translation>短语动词的小品词</translation>
    </message>
    <message>
      <source>The parts are in another order</source>
      <translation>各部分的顺序不同</translation>
    </message>
    <message>
      <source>The person addressed</source>
      <translation>呼语</translation>
    </message>
    <message>
      <source>The phrase that holds the last word of a sentence is its predicate, and so the root.</source>
      <translation>句子最后一个词所在的短语是谓语，因而是根。</translation>
    </message>
    <message>
      <source>The prefix {0}</source>
      <comment>engine</comment>
      <translation>前缀 {0}</translation>
    </message>
    <message>
      <source>The previous parser</source>
      <translation>上一个句法分析器</translation>
    </message>
    <message>
      <source>The proclitic {0}</source>
      <comment>engine</comment>
      <translation>前附着词 {0}</translation>
    </message>
    <message>
      <source>The project had {0} of them, and takes their translation.</source>
      <comment>engine</comment>
      <translation>其中 {0} 个已在项目中，现加入其译文。</translation>
    </message>
    <message>
      <source>The project has a corpus, and this tab has sentences of its own too</source>
      <translation>项目有语料，本标签页也有自己的句子</translation>
    </message>
    <message>
      <source>The project has no related treebank named {0}. {1}</source>
      <comment>engine</comment>
      <translation>项目中没有名为 {0} 的相关树库。{1:m}</translation>
    </message>
    <message>
      <source>The project has no translation {0}. {1}</source>
      <comment>engine</comment>
      <translation>项目中没有译文 {0}。{1:m}</translation>
    </message>
    <message>
      <source>The project has {0} already.</source>
      <comment>engine</comment>
      <translation>项目中已有{0:w}。</translation>
    </message>
    <message>
      <source>The project is open elsewhere or read-only, so it has no record of this.</source>
      <translation>项目已在别处打开或为只读，因此没有记录这次发布。</translation>
    </message>
    <message>
      <source>The project's languages have changed meanwhile. Merge again.</source>
      <translation>项目的语言在此期间发生了变化。请重新合并。</translation>
    </message>
    <message>
      <source>The project's parser</source>
      <translation>项目的句法分析器</translation>
    </message>
    <message>
      <source>The project's scheme has no {0}.</source>
      <comment>engine</comment>
      <translation>项目的标注体系中没有 {0}。</translation>
    </message>
    <message>
      <source>The public pairs are in Chinese, katakana, Cyrillic and Arabic only.</source>
      <translation>公开的名称对只有汉字、片假名、西里尔字母和阿拉伯字母几种。</translation>
    </message>
    <message>
      <source>The query takes more than {0} seconds on one sentence. Give its words more conditions, or simplify its regular expressions.</source>
      <comment>engine</comment>
      <translation>查询在一个句子上耗时超过 {0} 秒。请给各词增加条件，或简化正则表达式。</translation>
    </message>
    <message>
      <source>The reference was replaced. Undo brings back: {old}</source>
      <translation>参考句已被替换。撤销可恢复为：{old}</translation>
    </message>
    <message>
      <source>The report on a model is damaged: {0}.</source>
      <comment>engine</comment>
      <translation>模型的报告已损坏：{0}。</translation>
    </message>
    <message>
      <source>The reviewed trees bear it out in {right:,} of {count:,} ({share:.0%}).</source>
      <translation>在已审校依存树的 {count:,} 处中，有 {right:,} 处与之相符（{share:.0%}）。</translation>
    </message>
    <message>
      <source>The root, and no other word, has the label root. Move the root first.</source>
      <translation>依存关系 root 必须且只能用于根节点。请先移动根节点。</translation>
    </message>
    <message>
      <source>The rule {0}</source>
      <comment>engine</comment>
      <translation>规则 {0}</translation>
    </message>
    <message>
      <source>The rule {0} is no longer in the grammar.</source>
      <comment>engine</comment>
      <translation>语法中已没有规则 {0}。</translation>
    </message>
    <message>
      <source>The rule {0} takes more than {1} seconds on one sentence. Simplify it, or switch it off.</source>
      <comment>engine</comment>
      <translation>规则 {0} 在一个句子上耗时超过 {1} 秒。请简化或关闭它。</translation>
    </message>
    <message>
      <source>The same news sentences in each language. Made by: {credit}. Licence: {licence}.</source>
      <translation>各语言都是相同的新闻句子。制作者：{credit}。许可证：{licence}。</translation>
    </message>
    <message>
      <source>The same words in {sentence}: {arc}</source>
      <translation>{sentence} 中相同的词：{arc}</translation>
    </message>
    <message>
      <source>The same, with the training pairs</source>
      <translation>同上，另含训练用的名对</translation>
    </message>
    <message>
      <source>The scheme becomes {0}.</source>
      <comment>engine</comment>
      <translation>标注体系将变为 {0}。</translation>
    </message>
    <message>
      <source>The score table needs a line '{0} = NUMBER'. Add it.</source>
      <comment>engine</comment>
      <translation>评分表需要一行“{0} = 数字”。请添加。</translation>
    </message>
    <message>
      <source>The second source sentence starts at</source>
      <translation>第二个源句始于</translation>
    </message>
    <message>
      <source>The second target sentence starts at</source>
      <translation>第二个目标句始于</translation>
    </message>
    <message>
      <source>The selected word</source>
      <translation>所选词</translation>
    </message>
    <message>
      <source>The sentence</source>
      <translation>原句</translation>
    </message>
    <message>
      <source>The sentence has no word or empty node {0}.</source>
      <comment>engine</comment>
      <translation>句中没有编号为 {0} 的词或空节点。</translation>
    </message>
    <message>
      <source>The sentence needs its `# {0}`, once.</source>
      <comment>engine</comment>
      <translation>句子必须有且只有一个 `# {0}`。</translation>
    </message>
    <message>
      <source>The sentence's id</source>
      <translation>句子编号</translation>
    </message>
    <message>
      <source>The sentence's text</source>
      <translation>句子正文</translation>
    </message>
    <message>
      <source>The sentences have no trees. Give them as CoNLL-U, or get a parser for their language.</source>
      <translation>这些句子没有依存树。请以 CoNLL-U 格式提供，或获取该语言的句法分析器。</translation>
    </message>
    <message>
      <source>The sentences of your parallel corpus or treebank, with their status.</source>
      <translation>平行语料库或树库中的句子及其状态。</translation>
    </message>
    <message>
      <source>The sheet of the workbook to read</source>
      <translation>要读取的工作表</translation>
    </message>
    <message>
      <source>The sheet with the table</source>
      <translation>含有表格的工作表</translation>
    </message>
    <message>
      <source>The short form, a space, and the full form</source>
      <translation>缩略语、空格、全称</translation>
    </message>
    <message>
      <source>The side that moves up</source>
      <translation>要上移的一侧</translation>
    </message>
    <message>
      <source>The side to search</source>
      <translation>要搜索的一侧</translation>
    </message>
    <message>
      <source>The sides are paired by their ids.</source>
      <translation>两侧按编号配对。</translation>
    </message>
    <message>
      <source>The slot at which their suffixes start</source>
      <translation>这些词的后缀从哪个槽位开始</translation>
    </message>
    <message>
      <source>The source column, counted from 1</source>
      <translation>源句所在的列，从 1 起计数</translation>
    </message>
    <message>
      <source>The source of {0}</source>
      <comment>engine</comment>
      <translation>{0} 的源语言一侧</translation>
    </message>
    <message>
      <source>The source parser</source>
      <translation>源语言句法分析器</translation>
    </message>
    <message>
      <source>The source parser is ready. Align and project uses it.</source>
      <translation>源语言句法分析器已就绪，“对齐并投射”将使用它。</translation>
    </message>
    <message>
      <source>The source sentence</source>
      <translation>源句</translation>
    </message>
    <message>
      <source>The source sentences ({0}) have no trees to project. Give them as CoNLL-U, or give --neural and --related treebanks (treegraft download starter), or train a parser for them (treegraft trees train) and pass it as --source-model.</source>
      <comment>engine</comment>
      <translation>源语言句子（{0:w}）没有可供投射的依存树。请以 CoNLL-U 格式提供，或给出 --neural 和 --related 树库（treegraft download starter），或为其训练句法分析器（treegraft trees train）并用 --source-model 传入。</translation>
    </message>
    <message>
      <source>The source sentences ({language}) have no trees to project yet. Better first drafts sets up one parser for most languages. With no large download, treegraft can instead learn from a treebank of this language: a public one, or CoNLL-U files of your own.</source>
      <translation>源语言句子（{language}）还没有可供投射的依存树。“更好的初稿”会设置一个适用于大多数语言的句法分析器。如果不想下载大文件，treegraft 也可以从这种语言的树库学习：公开的树库，或您自己的 CoNLL-U 文件。</translation>
    </message>
    <message>
      <source>The source's trees</source>
      <translation>源语言的树</translation>
    </message>
    <message>
      <source>The source: its sentence here has no partner</source>
      <translation>源句：此处的句子没有对应句</translation>
    </message>
    <message>
      <source>The standard encoder</source>
      <translation>标准编码器</translation>
    </message>
    <message>
      <source>The subject of a passive</source>
      <translation>被动句的主语</translation>
    </message>
    <message>
      <source>The suffix {0}</source>
      <comment>engine</comment>
      <translation>后缀 {0}</translation>
    </message>
    <message>
      <source>The suffixes, stems and simpler rules that treegraft uses for Uyghur, in the Uyghur Latin script. Model-written. No speaker has read it.</source>
      <translation>treegraft 用于维吾尔语的后缀、词干和较简单的规则，以拉丁维文书写。由模型编写，未经母语者审阅。</translation>
    </message>
    <message>
      <source>The tab is empty. Undo brings everything back.</source>
      <translation>此选项卡已清空。撤销可恢复全部内容。</translation>
    </message>
    <message>
      <source>The tabs that hold nothing yet</source>
      <translation>还没有内容的标签页</translation>
    </message>
    <message>
      <source>The tags of the words that take it; left empty, any. For a clitic, its own</source>
      <translation>可带此词缀的词的词性；留空表示不限。附着词则填其自身的词性</translation>
    </message>
    <message>
      <source>The target column, counted from 1</source>
      <translation>目标句所在的列，从 1 起计数</translation>
    </message>
    <message>
      <source>The target sentence</source>
      <translation>目标句</translation>
    </message>
    <message>
      <source>The target's trees</source>
      <translation>目标语的依存树</translation>
    </message>
    <message>
      <source>The target: its sentence here has no partner</source>
      <translation>目标句：此处的句子没有对应句</translation>
    </message>
    <message>
      <source>The text for the language model has no words. Choose another.</source>
      <translation>用于语言模型的文本中没有词。请另选一份。</translation>
    </message>
    <message>
      <source>The text given as {0} seems to be {1}. Are the two sides swapped?</source>
      <comment>engine</comment>
      <translation>指定为{0:w}的文本似乎是{1:w}。两侧是否放反了？</translation>
    </message>
    <message>
      <source>The text has no translation, so its first trees need a teacher. Give --neural and --related treebanks (treegraft download starter), or import a --grammar whose rules attach words, or review a few sentences.</source>
      <translation>文本没有译文，因此最初的依存树需要有学习来源。请给出 --neural 和 --related 树库（treegraft download starter），或用 --grammar 导入含挂接规则的语法，或先审校几个句子。</translation>
    </message>
    <message>
      <source>The text has no translation. Its language: {0}.</source>
      <comment>engine</comment>
      <translation>文本没有译文。其语言：{0:w}。</translation>
    </message>
    <message>
      <source>The text is already tokenised</source>
      <translation>文本已经分词</translation>
    </message>
    <message>
      <source>The text itself gives one for the other.</source>
      <translation>文本本身用其中一个指代另一个。</translation>
    </message>
    <message>
      <source>The texts differ after the last gold sentence: the gold trees have {0} and the others have {1}. Score trees of the same text, in the same order.</source>
      <comment>engine</comment>
      <translation>文本在最后一个标准句之后不一致：标准树中是 {0:m}，另一份中是 {1:m}。请用文本和顺序都相同的依存树评测。</translation>
    </message>
    <message>
      <source>The texts differ in sentence {0}: the gold trees have {1} and the others have {2}. Score trees of the same text, in the same order.</source>
      <comment>engine</comment>
      <translation>文本在句子 {0} 中不一致：标准树中是 {1:m}，另一份中是 {2:m}。请用文本和顺序都相同的依存树评测。</translation>
    </message>
    <message>
      <source>The texts differ: the gold one goes on with '{0}', and the other with '{1}'. Split the gold file's own text.</source>
      <comment>engine</comment>
      <translation>文本不一致：标准文本接下来是“{0}”，另一份是“{1}”。请对标准文件自身的文本分词。</translation>
    </message>
    <message>
      <source>The tree as it is</source>
      <translation>当前的树</translation>
    </message>
    <message>
      <source>The tree is drawn here after mining.</source>
      <translation>挖掘之后，此处会显示决策树。</translation>
    </message>
    <message>
      <source>The treebanks are added.</source>
      <translation>已添加树库。</translation>
    </message>
    <message>
      <source>The trees follow {0}, which is now the project's scheme.</source>
      <comment>engine</comment>
      <translation>这些依存树遵循 {0:w}，它现已成为项目的标注体系。</translation>
    </message>
    <message>
      <source>The trees that are checked and counted</source>
      <translation>要检查和统计的树</translation>
    </message>
    <message>
      <source>The trees were checked by the project's scheme, which UD does not accept.</source>
      <translation>依存树是按项目的标注体系检查的，UD 不接受该体系。</translation>
    </message>
    <message>
      <source>The two files' ids differ, so the sides are paired line by line.</source>
      <translation>两个文件的编号不同，因此两侧按行配对。</translation>
    </message>
    <message>
      <source>The two pairs</source>
      <translation>拆分后的两个句对</translation>
    </message>
    <message>
      <source>The type of entity to compare on</source>
      <translation>要比较的实体类型</translation>
    </message>
    <message>
      <source>The verb that an auxiliary governs</source>
      <translation>助动词所支配的动词</translation>
    </message>
    <message>
      <source>The word splitter</source>
      <translation>分词器</translation>
    </message>
    <message>
      <source>The word {0}</source>
      <comment>engine</comment>
      <translation>词 {0}</translation>
    </message>
    <message>
      <source>The {0} is one of {1}.</source>
      <comment>engine</comment>
      <translation>{0} 的取值为以下之一：{1}。</translation>
    </message>
    <message>
      <source>The {0} part has {1} words, where UD recommends {2}. Documents are kept whole, and sentences stay in the part in which they were released.</source>
      <comment>engine</comment>
      <translation>{0} 部分有 {1} 个词，UD 建议 {2} 个。文档保持完整，句子留在它发布时所在的部分。</translation>
    </message>
    <message>
      <source>Their work on {0}</source>
      <comment>engine</comment>
      <translation>对方在{0:w}上的工作</translation>
    </message>
    <message>
      <source>Theirs</source>
      <translation>对方</translation>
    </message>
    <message>
      <source>Then tick the rows that you want</source>
      <translation>然后勾选需要的行</translation>
    </message>
    <message>
      <source>There are no heads or tags to learn from. Review, project or import some trees.</source>
      <translation>没有可供学习的中心词或词性。请先审校、投射或导入一些依存树。</translation>
    </message>
    <message>
      <source>There are no such trees yet. The box at the top right chooses others.</source>
      <translation>还没有这样的树。可在右上角的框中选择其他树。</translation>
    </message>
    <message>
      <source>There are no words to learn from. Give sentences split in words.</source>
      <translation>没有可供学习的词。请提供已分词的句子。</translation>
    </message>
    <message>
      <source>There is a list named {0} already.</source>
      <comment>engine</comment>
      <translation>已有名为 {0} 的词表。</translation>
    </message>
    <message>
      <source>There is a rule named {0} already.</source>
      <comment>engine</comment>
      <translation>已有名为 {0} 的规则。</translation>
    </message>
    <message>
      <source>There is no group ${0}. Write split /(.+)'r/ $1 yr.</source>
      <comment>engine</comment>
      <translation>没有分组 ${0}。请写成 split /(.+)'r/ $1 yr。</translation>
    </message>
    <message>
      <source>There is no pair of a short and a full form to learn from. Add some, or use the starter list.</source>
      <translation>没有可供学习的缩略语与全称。请添加一些，或使用入门列表。</translation>
    </message>
    <message>
      <source>There is no sentence to add.</source>
      <translation>没有可添加的句子。</translation>
    </message>
    <message>
      <source>There is no {0} with any text. Which is meant?</source>
      <comment>engine</comment>
      <translation>没有含文本的 {0}。指的是哪一层？</translation>
    </message>
    <message>
      <source>There is nothing to learn from yet. Align and project, or review some sentences.</source>
      <translation>还没有可供学习的内容。请先对齐并投射，或审校一些句子。</translation>
    </message>
    <message>
      <source>There is nothing to load.</source>
      <translation>没有可载入的内容。</translation>
    </message>
    <message>
      <source>Thesaurus</source>
      <translation>同义词词典</translation>
    </message>
    <message>
      <source>These look like paragraphs: tick Running text.</source>
      <translation>这些内容像是段落：请勾选“连续文本”。</translation>
    </message>
    <message>
      <source>These only compare the same words. Ask the parser: it finds far more.</source>
      <translation>这些只比较了相同的词。请询问句法分析器：它能发现更多。</translation>
    </message>
    <message>
      <source>These sentences have no translations. Import a parallel corpus.</source>
      <translation>这些句子没有译文。请导入平行语料。</translation>
    </message>
    <message>
      <source>These stay here, as they clash with work in the corpus: {left:,}.</source>
      <translation>以下句子与语料中的标注冲突，仍留在此处：{left:,}。</translation>
    </message>
    <message>
      <source>These texts are here already.</source>
      <translation>这些文本已经载入过了。</translation>
    </message>
    <message>
      <source>They are in another language than the corpus, so only this tab has them.</source>
      <translation>它们的语言与语料不同，因此只出现在这个标签页中。</translation>
    </message>
    <message>
      <source>They are not paired yet: the import does that.</source>
      <translation>它们尚未配对：导入时会进行配对。</translation>
    </message>
    <message>
      <source>They are used beside the same words.</source>
      <translation>它们与相同的词搭配使用。</translation>
    </message>
    <message>
      <source>They differ</source>
      <translation>有分歧</translation>
    </message>
    <message>
      <source>They never occur in the same passage.</source>
      <translation>它们从未出现在同一段落中。</translation>
    </message>
    <message>
      <source>They occur in the same passage.</source>
      <translation>它们出现在同一段落中。</translation>
    </message>
    <message>
      <source>They run in this order. Numbers mark the thirteen published rules</source>
      <translation>规则按此顺序执行。带编号的是论文中的十三条规则</translation>
    </message>
    <message>
      <source>They stay guesses, unless you say that they were reviewed.</source>
      <translation>除非您说明它们已经审校，否则仍算作猜测。</translation>
    </message>
    <message>
      <source>They were reviewed</source>
      <translation>这些已经审校</translation>
    </message>
    <message>
      <source>Third likeliest arc</source>
      <translation>可能性第三的依存弧</translation>
    </message>
    <message>
      <source>This could not be read. Repair it, or delete it.</source>
      <translation>无法读取此项。请修复或删除它。</translation>
    </message>
    <message>
      <source>This counts from the next Align and project, or Retrain.</source>
      <translation>从下一次“对齐并投射”或“重新训练”起生效。</translation>
    </message>
    <message>
      <source>This gives every sentence a first tree.</source>
      <translation>这会为每个句子生成初始依存树。</translation>
    </message>
    <message>
      <source>This is the last sentence: there is none after it to merge with.</source>
      <translation>这是最后一个句子，后面没有可合并的句子。</translation>
    </message>
    <message>
      <source>This is the last word: there is none after it to join.</source>
      <translation>这是最后一个词，后面没有可连接的词。</translation>
    </message>
    <message>
      <source>This is the last word: there is none after it to merge with.</source>
      <translation>这是最后一个词，后面没有可合并的词。</translation>
    </message>
    <message>
      <source>This is the project's only sentence.</source>
      <translation>这是项目中唯一的句子。</translation>
    </message>
    <message>
      <source>This is the reference, and a click changes it. O shows the model's.</source>
      <translation>这是参考压缩句，点击会修改它。按 O 显示模型的结果。</translation>
    </message>
    <message>
      <source>This is {path}, the project made from that file earlier.</source>
      <translation>这是 {path}，即先前用该文件创建的项目。</translation>
    </message>
    <message>
      <source>This links the words and gives every target sentence a first tree.</source>
      <translation>这会链接两侧的词，并为每个目标句生成初始依存树。</translation>
    </message>
    <message>
      <source>This method needs a model. Train one, or choose another method.</source>
      <translation>这种方法需要模型。请先训练，或另选一种方法。</translation>
    </message>
    <message>
      <source>This needs corrected or imported test sentences, and a parser trained without them.</source>
      <translation>这需要经过修正或导入的测试句，以及未用它们训练的句法分析器。</translation>
    </message>
    <message>
      <source>This pair has no target sentence.</source>
      <translation>这个句对没有目标句。</translation>
    </message>
    <message>
      <source>This pair has one side only, so there is nothing to link.</source>
      <translation>此句对只有一侧，无法链接。</translation>
    </message>
    <message>
      <source>This project is a plain treebank: it has no source side to project.</source>
      <translation>这个项目是普通树库，没有可供投射的源语言一侧。</translation>
    </message>
    <message>
      <source>This reference is not a pure deletion. To replace it, accept the model's.</source>
      <translation>这个参考压缩句不是纯删词得到的。若要替换它，请接受模型的结果。</translation>
    </message>
    <message>
      <source>This rule would change nothing.</source>
      <translation>此规则不会带来任何更改。</translation>
    </message>
    <message>
      <source>This sample is model-written and model-labelled.</source>
      <translation>此示例由模型编写并标注。</translation>
    </message>
    <message>
      <source>This sentence could not be read.
{problem}</source>
      <translation>无法读取此句。
{problem}</translation>
    </message>
    <message>
      <source>This sentence could not be read: {0}</source>
      <comment>engine</comment>
      <translation>无法读取这个句子：{0:m}</translation>
    </message>
    <message>
      <source>This sentence has no tree yet. It needs a parser.</source>
      <translation>这个句子还没有依存树，需要句法分析器。</translation>
    </message>
    <message>
      <source>This sentence needs no repair.</source>
      <translation>这个句子不需要修复。</translation>
    </message>
    <message>
      <source>This short form's expansions in the corpus</source>
      <translation>此缩略语在语料库中的全称</translation>
    </message>
    <message>
      <source>This short form's full forms</source>
      <translation>该缩略语的全称</translation>
    </message>
    <message>
      <source>This side of the corpus is in use already.</source>
      <translation>语料的这一侧已在使用中。</translation>
    </message>
    <message>
      <source>This tab holds another language than that side of the corpus.</source>
      <translation>这个标签页的语言与语料那一侧的语言不同。</translation>
    </message>
    <message>
      <source>This tab holds {0}, but these files are in {1}. Load them into another project.</source>
      <comment>engine</comment>
      <translation>这个标签页的语言是{0:w}，而这些文件是{1:w}。请把它们载入另一个项目。</translation>
    </message>
    <message>
      <source>This tab's own sentences</source>
      <translation>本标签页自己的句子</translation>
    </message>
    <message numerus="yes">
      <source>This tree is reviewed, so it stays. The change suggests another {count:,} marked arcs.</source>
      <translation>
        <numerusform>此树已审校，故保持不变。此改动提示另有 {count:,} 条依存弧（已标出）可能需要修改。</numerusform>
      </translation>
    </message>
    <message>
      <source>This word has no head yet.</source>
      <translation>这个词还没有中心词。</translation>
    </message>
    <message>
      <source>This word is named {0} already.</source>
      <comment>engine</comment>
      <translation>这个词已命名为 {0}。</translation>
    </message>
    <message>
      <source>This word is not part of a multiword token.</source>
      <translation>这个词不属于任何多词形符。</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>全部勾选</translation>
    </message>
    <message>
      <source>Tier or marker</source>
      <translation>层或标记</translation>
    </message>
    <message>
      <source>Tiers</source>
      <translation>层</translation>
    </message>
    <message>
      <source>Times</source>
      <translation>频次</translation>
    </message>
    <message>
      <source>To go beyond {0}, choose your own scheme in Project settings.</source>
      <comment>engine</comment>
      <translation>若要超出 {0} 的范围，请在“项目设置”中选择自定义标注体系。</translation>
    </message>
    <message>
      <source>To make a word the root, use the action root.</source>
      <translation>要把一个词设为根节点，请用操作 root。</translation>
    </message>
    <message>
      <source>To see and change the suffixes that treegraft knows, use Built-in grammars…</source>
      <translation>要查看和修改 treegraft 已知的后缀，请使用“内置语法…”</translation>
    </message>
    <message>
      <source>To slot</source>
      <translation>后续槽位</translation>
    </message>
    <message>
      <source>Too few known pairs occur in the corpus to cross-validate on.</source>
      <translation>语料库中的已知词对太少，无法交叉验证。</translation>
    </message>
    <message>
      <source>Top ten</source>
      <translation>前十位</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Train a parser</source>
      <translation>训练句法分析器</translation>
    </message>
    <message>
      <source>Train a parser for the source language on CoNLL-U files of your own</source>
      <translation>用您自己的 CoNLL-U 文件训练源语言的句法分析器</translation>
    </message>
    <message>
      <source>Train a parser…</source>
      <translation>训练句法分析器…</translation>
    </message>
    <message>
      <source>Train a word splitter</source>
      <translation>训练分词器</translation>
    </message>
    <message>
      <source>Train a word splitter…</source>
      <translation>训练分词器…</translation>
    </message>
    <message>
      <source>Train and mine</source>
      <translation>训练并挖掘</translation>
    </message>
    <message>
      <source>Train compares the methods here, on your held-out pairs.</source>
      <translation>训练后，此处会用留出的译名对比较各方法。</translation>
    </message>
    <message>
      <source>Train in all six ways, and score each on the held-out sentences</source>
      <translation>用全部六种方法训练，并分别在留出句上评测</translation>
    </message>
    <message>
      <source>Train learns to split raw text as your reviewed sentences are split.</source>
      <translation>训练时会参照已审校句子的切分方式，学习对生文本分词。</translation>
    </message>
    <message>
      <source>Train plots each round here, once some held-out sentences are reviewed.</source>
      <translation>审校部分留出句后，训练的每一轮都会绘制在此处。</translation>
    </message>
    <message>
      <source>Train the source parser…</source>
      <translation>训练源语言句法分析器…</translation>
    </message>
    <message>
      <source>Train this tab's parser on CoNLL-U files of your own</source>
      <translation>用您自己的 CoNLL-U 文件训练此选项卡的句法分析器</translation>
    </message>
    <message>
      <source>Trained</source>
      <translation>训练时间</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>正在训练</translation>
    </message>
    <message>
      <source>Training needs at least {0} compressions that only delete words, and has {1}. Load more pairs, or accept more compressions.</source>
      <comment>engine</comment>
      <translation>训练至少需要 {0} 个只删词的压缩句，现有 {1} 个。请载入更多句对，或接受更多压缩结果。</translation>
    </message>
    <message>
      <source>Training needs at least {0} entities, and the labelled sentences have {1}. Mark more names, then train again.</source>
      <comment>engine</comment>
      <translation>训练至少需要 {0} 个命名实体，已标注的句子中只有 {1} 个。请标出更多名称后再训练。</translation>
    </message>
    <message>
      <source>Training needs at least {0} labelled sentences, and has {1}. Mark the entities in more sentences and accept them, or load a labelled file.</source>
      <comment>engine</comment>
      <translation>训练至少需要 {0} 个已标注的句子，现有 {1} 个。请在更多句子中标出命名实体并接受，或载入已标注的文件。</translation>
    </message>
    <message>
      <source>Training needs at least {0} pairs of a name and its original, and found {1}. Load more pairs, or confirm more matches.</source>
      <comment>engine</comment>
      <translation>训练至少需要 {0} 对译名与原名，现有 {1} 对。请载入更多，或确认更多匹配。</translation>
    </message>
    <message numerus="yes">
      <source>Training needs {count:,} more reviewed rows that are not held out.</source>
      <translation>
        <numerusform>还需审校 {count:,} 条非留出的记录才能训练。</numerusform>
      </translation>
    </message>
    <message>
      <source>Training pairs left out: {0}.</source>
      <comment>engine</comment>
      <translation>略去的训练对：{0}。</translation>
    </message>
    <message>
      <source>Training the learner 'crf'</source>
      <translation>正在训练 CRF 学习器</translation>
    </message>
    <message>
      <source>Training the learner 'maxent'</source>
      <translation>正在训练最大熵学习器</translation>
    </message>
    <message>
      <source>Training the learner 'svm'</source>
      <translation>正在训练 SVM 学习器</translation>
    </message>
    <message>
      <source>Training the parser</source>
      <translation>训练句法分析器</translation>
    </message>
    <message>
      <source>Train…</source>
      <translation>训练…</translation>
    </message>
    <message>
      <source>Translated as {words}</source>
      <translation>译作：{words}</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>译文</translation>
    </message>
    <message>
      <source>Translations</source>
      <translation>译词</translation>
    </message>
    <message>
      <source>Transliteration</source>
      <translation>拉丁转写</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>Treebanks of other languages</source>
      <translation>其他语言的树库</translation>
    </message>
    <message>
      <source>Treebanks of other languages: {count}.</source>
      <translation>其他语言的树库：{count} 个。</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>依存树</translation>
    </message>
    <message>
      <source>Trees that fail validation</source>
      <translation>未通过验证的树</translation>
    </message>
    <message>
      <source>Trees that were imported are declared manual: {0}. If a tool made or converted any of their columns, say so in the README.</source>
      <comment>engine</comment>
      <translation>导入的依存树被声明为人工标注：{0}。如果其中某些列由工具生成或转换，请在 README 中说明。</translation>
    </message>
    <message>
      <source>Trees that would fail validation: {0} of {1}.</source>
      <comment>engine</comment>
      <translation>无法通过验证的依存树：{0} 棵，共 {1} 棵。</translation>
    </message>
    <message>
      <source>Trees with the deleted words marked</source>
      <translation>标出已删词的依存树</translation>
    </message>
    <message>
      <source>Tri-training with selection</source>
      <translation>带样本选择的三体训练</translation>
    </message>
    <message>
      <source>Try again…</source>
      <translation>重试…</translation>
    </message>
    <message>
      <source>Try this tab on a few model-written sentences, in the sample project</source>
      <translation>在示例项目中用几个由模型编写的句子试用本标签页</translation>
    </message>
    <message>
      <source>Try this tab on a model-written sample, in a project of its own</source>
      <translation>在单独的项目中用模型编写的示例试用此选项卡</translation>
    </message>
    <message>
      <source>Two objects</source>
      <comment>engine</comment>
      <translation>两个宾语</translation>
    </message>
    <message>
      <source>Two subjects</source>
      <comment>engine</comment>
      <translation>两个主语</translation>
    </message>
    <message>
      <source>Two words of one kind with a hyphen between them are one, headed by the second.</source>
      <translation>以连字符相连的两个同类词是一个词，后者为中心词。</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Type a full form to shorten it, or a short form to expand it</source>
      <translation>输入全称以缩略，或输入缩略语以还原</translation>
    </message>
    <message>
      <source>Type a label, then press Enter</source>
      <translation>输入依存关系，再按 Enter</translation>
    </message>
    <message>
      <source>Type a mark from 1 to 5 for each, then Enter. Equal compressions are shown once.</source>
      <translation>请为每项输入 1 至 5 分，再按 Enter。相同的压缩句只显示一次。</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>输入译名</translation>
    </message>
    <message>
      <source>Type a name, or add a list of them. A second column with their originals trains a model, for any script; Get data… has such pairs.</source>
      <translation>请输入译名，或添加译名列表。若第二列附有原名，即可为任何文字训练模型；“获取数据…”中有此类译名对。</translation>
    </message>
    <message>
      <source>Type a name, such as 亞瑟</source>
      <translation>输入译名，如“亞瑟”</translation>
    </message>
    <message>
      <source>Type a number to go to that sentence</source>
      <translation>输入序号即可转到该句</translation>
    </message>
    <message>
      <source>Type a tag, features such as Case=Erg, or both. The project keeps them.</source>
      <translation>输入词性、特征（如 Case=Erg）或两者。项目会保存它们。</translation>
    </message>
    <message>
      <source>Type a tag, then press Enter</source>
      <translation>输入词性，再按 Enter</translation>
    </message>
    <message>
      <source>Type a type, then press Enter</source>
      <translation>输入类型，再按 Enter</translation>
    </message>
    <message>
      <source>Type any name, and see its matches at once</source>
      <translation>输入任意译名，立即查看匹配结果</translation>
    </message>
    <message>
      <source>Type in a cell to change it</source>
      <translation>在单元格中输入即可修改</translation>
    </message>
    <message>
      <source>Type or paste sentences to compress</source>
      <translation>输入或粘贴要压缩的句子</translation>
    </message>
    <message>
      <source>Type the head's number and a label, as 2:obj.</source>
      <translation>请输入中心词的编号和依存关系，如 2:obj。</translation>
    </message>
    <message>
      <source>Type the number of the selected word's head</source>
      <translation>输入所选词的中心词编号</translation>
    </message>
    <message>
      <source>Type the number of the sentence to go to</source>
      <translation>输入要转到的句子的序号</translation>
    </message>
    <message>
      <source>UD also needs: {0}.</source>
      <comment>engine</comment>
      <translation>UD 还需要：{0:w}。</translation>
    </message>
    <message>
      <source>UD has no lists for the language {0}, so levels 4 and 5 were not checked</source>
      <comment>engine</comment>
      <translation>UD 没有语言 {0} 的清单，因此未检查第 4、5 级</translation>
    </message>
    <message>
      <source>UD has no lists for the language {0}, so levels 4 and 5 were not checked.</source>
      <comment>engine</comment>
      <translation>UD 没有语言 {0} 的清单，因此未检查第 4、5 级。</translation>
    </message>
    <message>
      <source>UD names its files by an ISO 639 code. Set the project's language.</source>
      <translation>UD 以 ISO 639 代码为文件命名。请设置项目的语言。</translation>
    </message>
    <message>
      <source>UD takes a treebank from {0} sentences and {1} words on.</source>
      <comment>engine</comment>
      <translation>UD 要求树库至少有 {0} 个句子、{1} 个词。</translation>
    </message>
    <message>
      <source>UD wants an enhanced graph in all sentences or none, so {0} get a copy of their basic tree.</source>
      <comment>engine</comment>
      <translation>UD 要求所有句子都有增强依存图，或者都没有，因此 {0} 个句子将使用其基本依存树的副本。</translation>
    </message>
    <message>
      <source>UD's validator is running…</source>
      <translation>UD 验证器正在运行…</translation>
    </message>
    <message>
      <source>UD, level {level}</source>
      <translation>UD，第 {level} 级</translation>
    </message>
    <message>
      <source>Uncross punctuation</source>
      <translation>消除标点交叉</translation>
    </message>
    <message>
      <source>Under function word</source>
      <comment>engine</comment>
      <translation>依存于功能词</translation>
    </message>
    <message>
      <source>Under half of the sentences have a sure partner. Are these the right files?</source>
      <translation>有可靠对应句的句子不到一半。文件选对了吗？</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo or redo until the selected edit is the last</source>
      <translation>撤销或重做，直至所选编辑成为最后一步</translation>
    </message>
    <message>
      <source>Undo {step}</source>
      <translation>撤销{step}</translation>
    </message>
    <message>
      <source>Unexpected error</source>
      <translation>意外错误</translation>
    </message>
    <message>
      <source>Unknown enhanced</source>
      <comment>engine</comment>
      <translation>未知的增强依存关系</translation>
    </message>
    <message>
      <source>Unknown label</source>
      <comment>engine</comment>
      <translation>未知的依存关系</translation>
    </message>
    <message>
      <source>Unknown tag</source>
      <comment>engine</comment>
      <translation>未知的词性</translation>
    </message>
    <message>
      <source>Unknown tag '{0}' in '{1}'</source>
      <comment>engine</comment>
      <translation>“{1}”中有未知的标记“{0}”</translation>
    </message>
    <message>
      <source>Unlink these words elsewhere too…</source>
      <translation>在别处也取消这两个词的链接…</translation>
    </message>
    <message>
      <source>Unlink {source} and {target}, in any of their forms, in these pairs (at most {most} at a time):</source>
      <translation>在以下句对中取消 {source} 与 {target} 任意词形的链接（每次最多 {most} 处）：</translation>
    </message>
    <message>
      <source>Unlisted value</source>
      <comment>engine</comment>
      <translation>未列出的特征值</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消固定</translation>
    </message>
    <message>
      <source>Unpin all</source>
      <translation>全部取消固定</translation>
    </message>
    <message>
      <source>Unreviewed</source>
      <translation>未审校</translation>
    </message>
    <message>
      <source>Unsaved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>Untick all</source>
      <translation>全部取消勾选</translation>
    </message>
    <message>
      <source>Untick the unused</source>
      <translation>取消勾选未用到的值</translation>
    </message>
    <message>
      <source>Update the trees</source>
      <translation>更新依存树</translation>
    </message>
    <message>
      <source>Updating the list</source>
      <translation>更新列表</translation>
    </message>
    <message>
      <source>Use a model file as the target parser, and parse the unreviewed trees with it</source>
      <translation>用模型文件作为目标语言句法分析器，并用它分析未审校的树</translation>
    </message>
    <message>
      <source>Use a model file that treegraft made</source>
      <translation>使用 treegraft 生成的模型文件</translation>
    </message>
    <message>
      <source>Use a model file that treegraft made, and guess the unreviewed rows with it</source>
      <translation>使用 treegraft 生成的模型文件，并用它预测未审校的行</translation>
    </message>
    <message>
      <source>Use the project's corpus</source>
      <translation>使用项目的语料</translation>
    </message>
    <message>
      <source>Use the published settings</source>
      <translation>使用论文中的设置</translation>
    </message>
    <message>
      <source>Use this model</source>
      <translation>使用此模型</translation>
    </message>
    <message>
      <source>Use treegraft's settings</source>
      <translation>使用 treegraft 的设置</translation>
    </message>
    <message>
      <source>Use {values}</source>
      <translation>使用 {values}</translation>
    </message>
    <message>
      <source>Uyghur treebank</source>
      <translation>维吾尔语树库</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>Variants</source>
      <translation>变体</translation>
    </message>
    <message>
      <source>Variants left out: {0} ({1}).</source>
      <comment>engine</comment>
      <translation>已略去的其他版本：{0}（{1:w}）。</translation>
    </message>
    <message>
      <source>Verb</source>
      <translation>动词</translation>
    </message>
    <message>
      <source>Views of the corpus</source>
      <translation>语料库的各种视图</translation>
    </message>
    <message>
      <source>Wade–Giles</source>
      <translation>威妥玛拼音</translation>
    </message>
    <message>
      <source>Wait for “{job}” to end, or cancel it.</source>
      <translation>请等待“{job}”结束，或将其取消。</translation>
    </message>
    <message>
      <source>Waiting for another download of {0}</source>
      <comment>engine</comment>
      <translation>正在等待 {0} 的另一次下载</translation>
    </message>
    <message>
      <source>Waiting for the encoder</source>
      <translation>正在等待编码器</translation>
    </message>
    <message>
      <source>Weighing rival forms</source>
      <translation>正在权衡竞争形式</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>What an error costs in the next Train</source>
      <translation>下次训练时错误的代价如何计算</translation>
    </message>
    <message>
      <source>What each translation says:</source>
      <translation>各译文的意见：</translation>
    </message>
    <message>
      <source>What is in {0}?</source>
      <comment>engine</comment>
      <translation>{0} 中是什么内容？</translation>
    </message>
    <message>
      <source>What is left after each stage of mining</source>
      <translation>挖掘的各阶段之后剩余的数量</translation>
    </message>
    <message>
      <source>What is unreviewed has been guessed again.</source>
      <translation>未审校的内容已重新猜测。</translation>
    </message>
    <message>
      <source>What is wrong, doubtful or unusual in your trees, across the whole corpus.</source>
      <translation>整个语料库的树中错误、存疑或少见之处。</translation>
    </message>
    <message>
      <source>What it does</source>
      <translation>作用</translation>
    </message>
    <message>
      <source>What it holds</source>
      <translation>它包含的内容</translation>
    </message>
    <message>
      <source>What may follow it: a slot, or end</source>
      <translation>其后可接的内容：某个槽位，或 end</translation>
    </message>
    <message>
      <source>What stands in round brackets is an aside to the word before them.</source>
      <translation>圆括号内的内容是对其前一个词的插入说明。</translation>
    </message>
    <message>
      <source>What the rule says, in your own words</source>
      <translation>用自己的话说明这条规则</translation>
    </message>
    <message>
      <source>What the slider sets</source>
      <translation>滑块调节的对象</translation>
    </message>
    <message>
      <source>What to export</source>
      <translation>要导出的内容</translation>
    </message>
    <message>
      <source>What to replace</source>
      <translation>要替换的字段</translation>
    </message>
    <message>
      <source>What was found</source>
      <translation>查询结果</translation>
    </message>
    <message>
      <source>What will be written</source>
      <translation>将要写入的内容</translation>
    </message>
    <message>
      <source>What you know of the language: its words, affixes and rules, for the parser.</source>
      <translation>把您对这门语言的了解教给句法分析器：词、词缀和规则。</translation>
    </message>
    <message>
      <source>What you typed is under Details.</source>
      <translation>您输入的内容可在“详情”中找到。</translation>
    </message>
    <message>
      <source>When</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Where an arc came from. Doubtful marks the few to look at first: the least sure, {most} at most, of those less than {least:.0%} likely.</source>
      <translation>弧的来源。“存疑”标出应先查看的少数弧：在可能性低于 {least:.0%} 的弧中最不确定的，最多 {most} 条。</translation>
    </message>
    <message>
      <source>Where in the word it may stand</source>
      <translation>它在词中可出现的位置</translation>
    </message>
    <message>
      <source>Where its words have changed, Align and project guesses anew.</source>
      <translation>分词有变化之处，“对齐并投射”会重新猜测。</translation>
    </message>
    <message>
      <source>Where the originals are looked for</source>
      <translation>查找原名的范围</translation>
    </message>
    <message>
      <source>Where the second source sentence starts</source>
      <translation>第二个源句的起始位置</translation>
    </message>
    <message>
      <source>Where the second target sentence starts</source>
      <translation>第二个目标句的起始位置</translation>
    </message>
    <message>
      <source>Whether the table's first row names its columns</source>
      <translation>表格的第一行是否为列名</translation>
    </message>
    <message>
      <source>Which marker holds the text?</source>
      <translation>哪个标记是正文？</translation>
    </message>
    <message>
      <source>Which tier holds the text?</source>
      <translation>哪一层是正文？</translation>
    </message>
    <message>
      <source>Which translation is in {0}?</source>
      <comment>engine</comment>
      <translation>哪个译文是{0:w}的？</translation>
    </message>
    <message>
      <source>Which trees</source>
      <translation>哪些树</translation>
    </message>
    <message>
      <source>Which word is the head, and the labels</source>
      <translation>以哪个词为中心词，以及使用的标签</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>依据</translation>
    </message>
    <message>
      <source>Why? shows it. One word</source>
      <translation>“依据”中会显示它。只能是一个词</translation>
    </message>
    <message>
      <source>Will be</source>
      <translation>改为</translation>
    </message>
    <message>
      <source>With a tag, these are known stems of that class</source>
      <translation>给出词性后，这些就是该词类的已知词干</translation>
    </message>
    <message>
      <source>With no translation</source>
      <translation>没有译文的句子</translation>
    </message>
    <message>
      <source>With no translation, the first trees come from a parser for many languages, which Better first drafts sets up, or from rules of your own. You can also make a few trees by hand, and then Retrain.</source>
      <translation>没有译文时，初始的树来自多语言句法分析器（可通过“更好的初稿”设置），或来自您自己的规则。也可以先手工标注几棵树，再重新训练。</translation>
    </message>
    <message>
      <source>With no translation: {0}.</source>
      <comment>engine</comment>
      <translation>没有译文的：{0}。</translation>
    </message>
    <message>
      <source>With no treebank to learn from, an encoder cannot make the first trees.</source>
      <translation>没有可供学习的树库，编码器无法生成初始依存树。</translation>
    </message>
    <message>
      <source>With this language and model, choose one of {0}.</source>
      <comment>engine</comment>
      <translation>对于这种语言和模型，请选择以下之一：{0}。</translation>
    </message>
    <message>
      <source>Within this rank</source>
      <translation>排名不超过</translation>
    </message>
    <message>
      <source>Without an encoder, treebanks of other languages help a little.</source>
      <translation>没有编码器时，其他语言的树库略有帮助。</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>词</translation>
    </message>
    <message>
      <source>Word in context</source>
      <translation>词及上下文</translation>
    </message>
    <message>
      <source>Word limit</source>
      <translation>词数上限</translation>
    </message>
    <message>
      <source>Word list: {name}.</source>
      <translation>词表：{name}。</translation>
    </message>
    <message>
      <source>Word list…</source>
      <translation>词表…</translation>
    </message>
    <message>
      <source>Word to the left</source>
      <translation>左边的词</translation>
    </message>
    <message>
      <source>Word to the right</source>
      <translation>右边的词</translation>
    </message>
    <message>
      <source>Word {0}, {1}, has no {2} yet.</source>
      <comment>engine</comment>
      <translation>第 {0} 个词 {1} 还没有{2:w}。</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>词数</translation>
    </message>
    <message>
      <source>Words</source>
      <comment>a table of them</comment>
      <translation>词语</translation>
    </message>
    <message>
      <source>Words</source>
      <comment>a tier</comment>
      <translation>词</translation>
    </message>
    <message>
      <source>Words</source>
      <comment>how they are split</comment>
      <translation>分词</translation>
    </message>
    <message>
      <source>Words and tags</source>
      <translation>词及标签</translation>
    </message>
    <message>
      <source>Words changed, in {count} reviewed and {count} other pairs</source>
      <translation>在 {count} 个已审校句对和 {count} 个其他句对中改动的词数</translation>
    </message>
    <message>
      <source>Words that the links count</source>
      <translation>链接序号所对应的词</translation>
    </message>
    <message>
      <source>Words whose analysis FLEx only guessed: {0}.</source>
      <comment>engine</comment>
      <translation>分析仅为 FLEx 猜测的词：{0}。</translation>
    </message>
    <message>
      <source>Words: tell from the file</source>
      <translation>切分方式：根据文件判断</translation>
    </message>
    <message>
      <source>Words: {words:,}. Affixes: {affixes:,}. Rules: {rules:,}. Lists: {lists:,}.</source>
      <translation>词：{words:,}。词缀：{affixes:,}。规则：{rules:,}。词表：{lists:,}。</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>计分过程</translation>
    </message>
    <message>
      <source>Working: see the bar below. The first time takes up to a minute longer.</source>
      <translation>正在处理，进度见下方。首次运行最多会多花一分钟。</translation>
    </message>
    <message>
      <source>Wrap long sentences</source>
      <translation>长句折行</translation>
    </message>
    <message>
      <source>Write a note on the sentence, or edit its comments. Esc comes back to the tree</source>
      <translation>为此句写备注，或编辑其注释。按 Esc 返回依存树</translation>
    </message>
    <message>
      <source>Write a rule as: rule NAME: QUERY =&gt; ACTIONS</source>
      <translation>规则请写成：rule 名称: 查询 =&gt; 操作</translation>
    </message>
    <message>
      <source>Write an original that is not among the matches</source>
      <translation>输入匹配结果中没有的原名</translation>
    </message>
    <message>
      <source>Write every form with its count and its analyses, to fill in elsewhere</source>
      <translation>写出每个词形及其次数和分析，以便在别处填写</translation>
    </message>
    <message>
      <source>Write nothing until the failing trees are mended</source>
      <translation>在未通过的树修正之前不写入任何内容</translation>
    </message>
    <message>
      <source>Write rules</source>
      <translation>编写规则</translation>
    </message>
    <message>
      <source>Write the original</source>
      <translation>输入原名</translation>
    </message>
    <message>
      <source>Write the release</source>
      <translation>写入发布版</translation>
    </message>
    <message>
      <source>Write the reviewed trees as a Universal Dependencies treebank</source>
      <translation>将已审校的树写成通用依存（UD）树库</translation>
    </message>
    <message>
      <source>Write the short form, a space, and the full form.</source>
      <translation>请依次写缩略语、一个空格和全称。</translation>
    </message>
    <message>
      <source>Write this tab's work to a file</source>
      <translation>将此选项卡的成果写入文件</translation>
    </message>
    <message>
      <source>Write {0}, or leave it out.</source>
      <comment>engine</comment>
      <translation>请写成 {0}，或者不写。</translation>
    </message>
    <message>
      <source>Write: {0}</source>
      <comment>engine</comment>
      <translation>请写成：{0}</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>正在写入</translation>
    </message>
    <message>
      <source>Wrong left edge</source>
      <translation>左边界错误</translation>
    </message>
    <message>
      <source>Wrong right edge</source>
      <translation>右边界错误</translation>
    </message>
    <message>
      <source>Wrong type</source>
      <translation>类型错误</translation>
    </message>
    <message>
      <source>Wrote {0}.</source>
      <comment>engine</comment>
      <translation>已写入 {0}。</translation>
    </message>
    <message>
      <source>You</source>
      <translation>您</translation>
    </message>
    <message>
      <source>You attached {word} to {head}. Ctrl+Z takes it back.</source>
      <translation>已将 {word} 的中心词设为 {head}。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
      <source>You changed the reference. Undo takes that back.</source>
      <translation>您已修改参考压缩句。可用“撤销”恢复。</translation>
    </message>
    <message>
      <source>Your candidates</source>
      <translation>您的候选原名</translation>
    </message>
    <message>
      <source>Your corrections per 100 words</source>
      <translation>每百词的校正次数</translation>
    </message>
    <message>
      <source>Your corrections per 100 words appear here as you accept trees.</source>
      <translation>接受依存树后，此处会显示每百词的校正次数。</translation>
    </message>
    <message>
      <source>Your decision</source>
      <translation>您的决定</translation>
    </message>
    <message>
      <source>Your effort</source>
      <translation>校正工作量</translation>
    </message>
    <message>
      <source>Your note</source>
      <translation>您的备注</translation>
    </message>
    <message>
      <source>Your note, which stays in the project</source>
      <translation>您的备注（仅保存在项目中）</translation>
    </message>
    <message>
      <source>Your own</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Your own {0} stays as it is. The new one goes into {1}: compare the two, since yours may be out of date.</source>
      <comment>engine</comment>
      <translation>您自己的 {0} 保持不变。新文件写入 {1}：请比较两者，您的可能已过时。</translation>
    </message>
    <message>
      <source>Your tree above the words, and theirs below</source>
      <translation>己方的树在词的上方，对方的在下方</translation>
    </message>
    <message>
      <source>Your tree is above, theirs below.</source>
      <translation>上方是己方的树，下方是对方的树。</translation>
    </message>
    <message>
      <source>Your work is safe so far. Keep it as a new project, and merge the other into it.</source>
      <translation>您目前的工作完好。请将其另存为新项目，再把另一个版本合并进来。</translation>
    </message>
    <message>
      <source>Your {0} is unchanged.</source>
      <comment>engine</comment>
      <translation>您的 {0} 没有改动。</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>己方</translation>
    </message>
    <message>
      <source>Yours, or edited by you: {name}</source>
      <translation>您自己的或经您编辑的：{name}</translation>
    </message>
    <message>
      <source>Zhuyin</source>
      <translation>注音</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>\v is followed by {0}, and not by a verse's number</source>
      <comment>engine</comment>
      <translation>\v 后面是 {0}，而不是节号</translation>
    </message>
    <message>
      <source>`# text` ends in a space: remove it</source>
      <translation>`# text` 以空格结尾：请删除</translation>
    </message>
    <message>
      <source>`# text` follows the words. Change their forms or their spacing.</source>
      <translation>`# text` 由各词生成。请修改词形或词间空格。</translation>
    </message>
    <message>
      <source>`# text` is not what the words spell: mend a form or its SpaceAfter</source>
      <translation>`# text` 与各词拼出的文本不符：请修改词形或其 SpaceAfter</translation>
    </message>
    <message>
      <source>`# {key} = {value}` is another sentence's too: change one</source>
      <comment>engine</comment>
      <translation>`# {key} = {value}` 与另一个句子重复：请修改其中之一</translation>
    </message>
    <message>
      <source>`# {key}` is given twice: keep one</source>
      <comment>engine</comment>
      <translation>`# {key}` 出现了两次：请只保留一个</translation>
    </message>
    <message>
      <source>a FLEx file says itself what its lines hold, so leave out --tier</source>
      <translation>FLEx 文件自己标明了各行的内容，请去掉 --tier</translation>
    </message>
    <message>
      <source>a NUL character: this is not text, or it is UTF-16 and needs --encoding utf-16-le</source>
      <translation>含有 NUL 字符：这不是文本，或者是 UTF-16 编码，需要 --encoding utf-16-le</translation>
    </message>
    <message>
      <source>a USFM file has at most {0} MB</source>
      <comment>engine</comment>
      <translation>USFM 文件最大 {0} MB</translation>
    </message>
    <message>
      <source>a comment among the words; is a blank line missing?</source>
      <translation>词行之间出现了注释行，是否漏了空行？</translation>
    </message>
    <message>
      <source>a cycle</source>
      <comment>engine</comment>
      <translation>环</translation>
    </message>
    <message>
      <source>a cycle through word {0}</source>
      <comment>engine</comment>
      <translation>有经过第 {0} 个词的环</translation>
    </message>
    <message>
      <source>a dictionary has two columns. Title them short and full</source>
      <translation>词典应有两列，列名请写为 short 和 full</translation>
    </message>
    <message>
      <source>a full form has between 2 and {0} characters</source>
      <comment>engine</comment>
      <translation>全称的长度应在 2 到 {0} 个字之间</translation>
    </message>
    <message>
      <source>a gazetteer may have {0} rows</source>
      <comment>engine</comment>
      <translation>专名表最多有 {0} 行</translation>
    </message>
    <message>
      <source>a machine's guesses</source>
      <comment>engine</comment>
      <translation>是机器的猜测</translation>
    </message>
    <message>
      <source>a model (built in)</source>
      <translation>模型（内置）</translation>
    </message>
    <message>
      <source>a name has at most {0} characters; put each on its own line</source>
      <comment>engine</comment>
      <translation>名称最多 {0} 个字符；请每行写一个</translation>
    </message>
    <message>
      <source>a paragraph starts here: remove the SpaceAfter=No just before it</source>
      <translation>新段落从这里开始：请删除紧邻其前的 SpaceAfter=No</translation>
    </message>
    <message>
      <source>a quotation mark is not closed or not doubled</source>
      <translation>有引号没有闭合，或没有双写</translation>
    </message>
    <message>
      <source>a row has more than the {0} cells that a sheet allows</source>
      <comment>engine</comment>
      <translation>有一行的单元格数超过工作表的上限 {0}</translation>
    </message>
    <message>
      <source>a row is numbered {0}, but a sheet ends at {1}</source>
      <comment>engine</comment>
      <translation>有一行的行号是 {0}，而工作表最多到第 {1} 行</translation>
    </message>
    <message>
      <source>a scheme of their own</source>
      <translation>自定义标注体系</translation>
    </message>
    <message>
      <source>a second one in the same language</source>
      <translation>同一语言的第二个版本</translation>
    </message>
    <message>
      <source>a second root</source>
      <translation>第二个根节点</translation>
    </message>
    <message>
      <source>a second root, after word {0}</source>
      <comment>engine</comment>
      <translation>在第 {0} 个词之后又出现了一个根节点</translation>
    </message>
    <message>
      <source>a second tier named {0}</source>
      <comment>engine</comment>
      <translation>有两个名为 {0} 的层</translation>
    </message>
    <message>
      <source>a sentence has no id</source>
      <translation>有句子没有编号</translation>
    </message>
    <message>
      <source>a sentence must have between 1 and {0} words</source>
      <comment>engine</comment>
      <translation>句子的词数必须在 1 到 {0} 之间</translation>
    </message>
    <message>
      <source>a sentence with no words</source>
      <translation>句子中没有词</translation>
    </message>
    <message>
      <source>a sheet holds at most {0} rows</source>
      <comment>engine</comment>
      <translation>一个工作表最多有 {0} 行</translation>
    </message>
    <message>
      <source>a type is one word, such as ORG</source>
      <translation>类型必须是一个词，如 ORG</translation>
    </message>
    <message>
      <source>a word is only white space</source>
      <translation>有一个词只含空白</translation>
    </message>
    <message>
      <source>a word linked to scattered words</source>
      <translation>一词链接到分散的多个词</translation>
    </message>
    <message>
      <source>a word linked to too many words</source>
      <translation>一词链接的词过多</translation>
    </message>
    <message>
      <source>a word list has two columns: source and target</source>
      <translation>词表应有两列：源语言和目标语言</translation>
    </message>
    <message>
      <source>abbreviations</source>
      <comment>engine</comment>
      <translation>缩略语</translation>
    </message>
    <message>
      <source>after the last gold sentence</source>
      <translation>最后一个标准句之后</translation>
    </message>
    <message>
      <source>agrees</source>
      <translation>相符</translation>
    </message>
    <message>
      <source>align and project</source>
      <translation>对齐并投射</translation>
    </message>
    <message>
      <source>an earlier row made this name {0}</source>
      <comment>engine</comment>
      <translation>前面已有一行把这个名称定为 {0}</translation>
    </message>
    <message>
      <source>an entity lies outside its sentence</source>
      <translation>有命名实体超出了所在的句子</translation>
    </message>
    <message>
      <source>an entity starts or ends inside a word that has a tree or links</source>
      <translation>有命名实体的边界落在已有依存树或链接的词内部</translation>
    </message>
    <message>
      <source>analyses of words</source>
      <translation>条词的分析</translation>
    </message>
    <message>
      <source>and</source>
      <comment>between two columns</comment>
      <translation>和</translation>
    </message>
    <message>
      <source>arc</source>
      <comment>engine</comment>
      <translation>依存弧</translation>
    </message>
    <message>
      <source>attempt to write a readonly database</source>
      <translation>数据库为只读</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>by the corpus's size</source>
      <translation>依语料库规模而定</translation>
    </message>
    <message>
      <source>came as a web page, such as a network's login page</source>
      <translation>收到的是网页（例如网络的登录页）</translation>
    </message>
    <message>
      <source>changed to make way for your correction.</source>
      <translation>为配合您的修正而改动。</translation>
    </message>
    <message>
      <source>characters in the full form</source>
      <translation>全称的字数</translation>
    </message>
    <message>
      <source>characters in the short form</source>
      <translation>缩略语的字数</translation>
    </message>
    <message>
      <source>choose two different columns between 1 and {0}</source>
      <comment>engine</comment>
      <translation>请在 1 到 {0} 之间选择两个不同的列</translation>
    </message>
    <message>
      <source>cohesion of the full form's words</source>
      <translation>全称中各词的凝固度</translation>
    </message>
    <message>
      <source>column {0}: {1}</source>
      <comment>engine</comment>
      <translation>第 {0} 列：{1:m}</translation>
    </message>
    <message>
      <source>compression</source>
      <comment>engine</comment>
      <translation>语句压缩</translation>
    </message>
    <message>
      <source>confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>confirmed by a person.</source>
      <translation>已由人确认。</translation>
    </message>
    <message>
      <source>conflict in {0}, {1}: ours {2}, theirs {3}</source>
      <comment>engine</comment>
      <translation>{0} 的{1:w}有冲突：我方为 {2}，对方为 {3}</translation>
    </message>
    <message>
      <source>contact</source>
      <comment>engine</comment>
      <translation>联系方式</translation>
    </message>
    <message>
      <source>contributors</source>
      <comment>engine</comment>
      <translation>贡献者</translation>
    </message>
    <message>
      <source>converted from field notes</source>
      <translation>由田野记录转换而来</translation>
    </message>
    <message>
      <source>copied from the source tree.</source>
      <translation>从源语言依存树复制而来。</translation>
    </message>
    <message>
      <source>could not be downloaded ({0}). Check the connection</source>
      <comment>engine</comment>
      <translation>无法下载（{0:m}）。请检查网络连接</translation>
    </message>
    <message>
      <source>count= takes one column, as in count=lemma. It may be repeated.</source>
      <translation>count= 只接受一列，如 count=lemma。它可以多次使用。</translation>
    </message>
    <message>
      <source>count={0} is in a denied part, where there is no word.</source>
      <comment>engine</comment>
      <translation>count={0} 位于被否定的部分，那里没有词。</translation>
    </message>
    <message>
      <source>cut short</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>database disk image is malformed</source>
      <translation>数据库内容已损坏</translation>
    </message>
    <message>
      <source>database is locked</source>
      <translation>数据库已被锁定</translation>
    </message>
    <message>
      <source>database or disk is full</source>
      <translation>数据库或磁盘已满</translation>
    </message>
    <message>
      <source>definitions, such as with 简称</source>
      <translation>含“简称”等的定义句</translation>
    </message>
    <message>
      <source>deps</source>
      <comment>engine</comment>
      <translation>增强依存</translation>
    </message>
    <message>
      <source>differs</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>disk I/O error</source>
      <translation>磁盘读写错误</translation>
    </message>
    <message>
      <source>documents with both forms</source>
      <translation>两种形式共现的文档数</translation>
    </message>
    <message>
      <source>does not match its checksum</source>
      <translation>与校验和不符</translation>
    </message>
    <message>
      <source>doubtful</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>downloaded</source>
      <translation>已下载</translation>
    </message>
    <message>
      <source>empty node {0}</source>
      <comment>engine</comment>
      <translation>空节点 {0}</translation>
    </message>
    <message>
      <source>empty {id}</source>
      <translation>空节点 {id}</translation>
    </message>
    <message>
      <source>enclitic</source>
      <translation>后附着词</translation>
    </message>
    <message>
      <source>enclitic</source>
      <comment>engine</comment>
      <translation>后附着词</translation>
    </message>
    <message>
      <source>enhanced graph</source>
      <translation>增强依存图</translation>
    </message>
    <message>
      <source>entities</source>
      <comment>engine</comment>
      <translation>命名实体</translation>
    </message>
    <message>
      <source>entities are read from text, CoNLL-U, .jsonl, or columns of words and tags</source>
      <translation>命名实体可从文本、CoNLL-U、.jsonl 或“词与标记”分列的文件中读取</translation>
    </message>
    <message>
      <source>error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>evenness of the kept characters</source>
      <translation>保留字分布的均匀度</translation>
    </message>
    <message>
      <source>every {count} accepted sentences</source>
      <translation>每接受 {count} 句</translation>
    </message>
    <message>
      <source>exit status {0}</source>
      <comment>engine</comment>
      <translation>退出状态 {0}</translation>
    </message>
    <message>
      <source>feats</source>
      <comment>engine</comment>
      <translation>特征</translation>
    </message>
    <message>
      <source>feature</source>
      <comment>engine</comment>
      <translation>特征</translation>
    </message>
    <message>
      <source>features</source>
      <translation>形态特征</translation>
    </message>
    <message>
      <source>file is not a database</source>
      <translation>文件不是数据库</translation>
    </message>
    <message>
      <source>first UD version</source>
      <translation>首个 UD 版本</translation>
    </message>
    <message>
      <source>first translation</source>
      <translation>第一个译文</translation>
    </message>
    <message>
      <source>flags</source>
      <comment>engine</comment>
      <translation>标记</translation>
    </message>
    <message>
      <source>form</source>
      <translation>词形</translation>
    </message>
    <message>
      <source>form</source>
      <comment>engine</comment>
      <translation>词形</translation>
    </message>
    <message>
      <source>forms that occur in the other's snippets</source>
      <translation>出现在对方片段中的形式数</translation>
    </message>
    <message>
      <source>full</source>
      <comment>engine</comment>
      <translation>全称</translation>
    </message>
    <message>
      <source>full form in the dictionary</source>
      <translation>全称见于词典</translation>
    </message>
    <message>
      <source>further analyses of a word</source>
      <translation>词的其他分析</translation>
    </message>
    <message>
      <source>genre</source>
      <comment>engine</comment>
      <translation>体裁</translation>
    </message>
    <message>
      <source>give a name, and a type of one word such as ORG</source>
      <translation>请给出名称和类型，类型为一个词，如 ORG</translation>
    </message>
    <message>
      <source>give a value, and its tag or features in UD</source>
      <translation>请给出一个值，以及它在 UD 中的词性或特征</translation>
    </message>
    <message>
      <source>given or confirmed by a person</source>
      <translation>由人给出或确认</translation>
    </message>
    <message>
      <source>global.columns must name ID and FORM, and no column twice</source>
      <translation>global.columns 必须包含 ID 和 FORM，且列名不能重复</translation>
    </message>
    <message>
      <source>gloss</source>
      <translation>释义</translation>
    </message>
    <message>
      <source>gloss</source>
      <comment>engine</comment>
      <translation>释义</translation>
    </message>
    <message>
      <source>glossed text has at most {0} MB a file; export it in parts</source>
      <comment>engine</comment>
      <translation>带释义的文本每个文件最大 {0} MB，请分批导出</translation>
    </message>
    <message>
      <source>glossed text has its own sentences, so it is not running text</source>
      <translation>带释义的文本已经分好句子，不是连续文本</translation>
    </message>
    <message>
      <source>glossed text holds both sides, so give it alone</source>
      <translation>带释义的文本已包含两侧，请单独提供</translation>
    </message>
    <message>
      <source>glosses</source>
      <comment>engine</comment>
      <translation>释义</translation>
    </message>
    <message>
      <source>grammar</source>
      <comment>engine</comment>
      <translation>语法</translation>
    </message>
    <message>
      <source>guessed</source>
      <translation>猜测</translation>
    </message>
    <message>
      <source>head</source>
      <comment>engine</comment>
      <translation>中心词</translation>
    </message>
    <message>
      <source>held-out trees that were imported or built from bare words</source>
      <translation>导入的或从头标注的留出依存树</translation>
    </message>
    <message>
      <source>held-out trees, where any accepted guesses make the score too high</source>
      <translation>留出的依存树，其中被接受的猜测会使得分偏高</translation>
    </message>
    <message>
      <source>holds machine-made values, so it is not gold. Give the gold file first</source>
      <translation>含有机器生成的值，不是标准答案。请先给出标准文件</translation>
    </message>
    <message>
      <source>holds no labelled sentence. Give columns of words and tags, such as IOB2</source>
      <translation>其中没有已标注的句子。请提供词与标记分列的文件，如 IOB2</translation>
    </message>
    <message>
      <source>holds no pair</source>
      <translation>其中没有缩略语对</translation>
    </message>
    <message>
      <source>holds no projected entity</source>
      <translation>其中没有投射得到的命名实体</translation>
    </message>
    <message>
      <source>holds no reviewed pair of a name and its original</source>
      <translation>其中没有已审校的译名与原名对</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>imported from a file.</source>
      <translation>从文件导入。</translation>
    </message>
    <message>
      <source>in sentence {0}</source>
      <comment>engine</comment>
      <translation>第 {0} 句</translation>
    </message>
    <message>
      <source>is not reviewed throughout, so it is not gold. Give the gold file first</source>
      <translation>没有全部审校，不是标准答案。请先给出标准文件</translation>
    </message>
    <message>
      <source>it cannot be read ({0})</source>
      <comment>engine</comment>
      <translation>无法读取（{0:m}）</translation>
    </message>
    <message>
      <source>it could not be read when it was exported</source>
      <translation>它在导出时就无法读取</translation>
    </message>
    <message>
      <source>it has _ in place of its words. Give a treebank with its text</source>
      <translation>其中的词被 _ 代替了。请提供带文本的树库</translation>
    </message>
    <message>
      <source>it holds no finished tree</source>
      <translation>其中没有已完成的依存树</translation>
    </message>
    <message>
      <source>it holds no name</source>
      <translation>其中没有名称</translation>
    </message>
    <message>
      <source>it is a decoder, or has relative positions</source>
      <translation>它是解码器，或使用相对位置编码</translation>
    </message>
    <message>
      <source>it is given as {0}, but its words are {1}. Correct the language, or add the script to its code, as in sr-Latn</source>
      <comment>engine</comment>
      <translation>它被指定为{0:w}，但其中的词是{1:w}。请更正语言，或在代码后加上文字，如 sr-Latn</translation>
    </message>
    <message>
      <source>it is not clear which columns to read. Title them name and original</source>
      <translation>无法确定该读哪几列。请把它们命名为 name 和 original</translation>
    </message>
    <message>
      <source>it lacks weights in safetensors format</source>
      <translation>缺少 safetensors 格式的权重</translation>
    </message>
    <message>
      <source>it lacks {0}</source>
      <comment>engine</comment>
      <translation>缺少 {0}</translation>
    </message>
    <message>
      <source>it needs `text`, and `label` or `entities`</source>
      <translation>需要有 `text`，以及 `label` 或 `entities`</translation>
    </message>
    <message>
      <source>its activation is {0}</source>
      <comment>engine</comment>
      <translation>它的激活函数是 {0}</translation>
    </message>
    <message>
      <source>its kind is {0}</source>
      <comment>engine</comment>
      <translation>它的类型是 {0}</translation>
    </message>
    <message>
      <source>its labels are SUD's. Give the treebank's UD version</source>
      <translation>其中的依存关系属于 SUD。请提供该树库的 UD 版本</translation>
    </message>
    <message>
      <source>its scheme is {0}, and ours stays {1}</source>
      <comment>engine</comment>
      <translation>它的标注体系是 {0}，我方仍保持 {1}</translation>
    </message>
    <message>
      <source>its tokeniser is another model's</source>
      <translation>它的分词器属于另一个模型</translation>
    </message>
    <message>
      <source>its tokeniser lacks the marks of BERT's kind</source>
      <translation>它的分词器缺少 BERT 类模型的特殊标记</translation>
    </message>
    <message>
      <source>its trees are a machine's guesses. Give trees that people made</source>
      <translation>其中的依存树是机器的猜测。请提供人工标注的依存树</translation>
    </message>
    <message>
      <source>its weights are of the type {0}</source>
      <comment>engine</comment>
      <translation>它的权重类型是 {0}</translation>
    </message>
    <message>
      <source>its weights lack {0}</source>
      <comment>engine</comment>
      <translation>它的权重中缺少 {0}</translation>
    </message>
    <message>
      <source>label</source>
      <translation>依存关系</translation>
    </message>
    <message>
      <source>label</source>
      <comment>engine</comment>
      <translation>依存关系</translation>
    </message>
    <message>
      <source>language, note, replaces, word, prefix, suffix, proclitic, enclitic, list, + or rule</source>
      <translation>language、note、replaces、word、prefix、suffix、proclitic、enclitic、list、+ 或 rule</translation>
    </message>
    <message>
      <source>lead in shared documents over other full forms</source>
      <translation>共现文档数领先其他全称的幅度</translation>
    </message>
    <message>
      <source>lead over other full forms</source>
      <translation>领先其他全称的幅度</translation>
    </message>
    <message>
      <source>lead over other short forms</source>
      <translation>领先其他缩略语的幅度</translation>
    </message>
    <message>
      <source>left empty, since there was only a guess</source>
      <translation>因只有猜测而留空</translation>
    </message>
    <message>
      <source>lemma</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>lemma</source>
      <comment>engine</comment>
      <translation>词元</translation>
    </message>
    <message>
      <source>lemma= lacks a value.</source>
      <translation>lemma= 缺少值。</translation>
    </message>
    <message>
      <source>level {0}: {1}</source>
      <comment>engine</comment>
      <translation>第 {0} 级：{1:m}</translation>
    </message>
    <message>
      <source>licence</source>
      <comment>engine</comment>
      <translation>许可证</translation>
    </message>
    <message>
      <source>likeness in meaning of the neighbouring words</source>
      <translation>邻接词的语义相似度</translation>
    </message>
    <message>
      <source>likeness of the full form to known ones</source>
      <translation>全称与已知全称的相似度</translation>
    </message>
    <message>
      <source>likeness of the neighbouring words</source>
      <translation>邻接词的相似度</translation>
    </message>
    <message>
      <source>likeness of the short form to the full form's words</source>
      <translation>缩略语与全称各词的相似度</translation>
    </message>
    <message>
      <source>line</source>
      <comment>engine</comment>
      <translation>该行</translation>
    </message>
    <message>
      <source>line {0}</source>
      <comment>engine</comment>
      <translation>第 {0} 行</translation>
    </message>
    <message>
      <source>lines before the first marker</source>
      <translation>第一个标记之前的行</translation>
    </message>
    <message>
      <source>link {0} is out of range: the pair has {1} and {2} words</source>
      <comment>engine</comment>
      <translation>链接 {0} 超出范围：句对两侧分别有 {1} 和 {2} 个词</translation>
    </message>
    <message>
      <source>links</source>
      <comment>engine</comment>
      <translation>链接</translation>
    </message>
    <message>
      <source>links go by line, not with running text</source>
      <translation>链接按行对应，不能与连续文本一起使用</translation>
    </message>
    <message>
      <source>log of shared documents over chance</source>
      <translation>共现文档数与随机期望之比的对数</translation>
    </message>
    <message>
      <source>log of short occurrences over full ones</source>
      <translation>缩略语与全称频次之比的对数</translation>
    </message>
    <message>
      <source>log probability of keeping these characters</source>
      <translation>保留这些字的对数概率</translation>
    </message>
    <message>
      <source>made by the rule {0}. {1}</source>
      <comment>engine</comment>
      <translation>由规则 {0} 生成。{1:e}</translation>
    </message>
    <message>
      <source>misc</source>
      <comment>engine</comment>
      <translation>MISC</translation>
    </message>
    <message>
      <source>morphemes' {0} in {1}</source>
      <comment>engine</comment>
      <translation>语素的 {0}（{1}）</translation>
    </message>
    <message>
      <source>name its language, by a code such as tr</source>
      <translation>请用 tr 之类的代码指明它的语言</translation>
    </message>
    <message>
      <source>name the source and the target language; the file's are {0}</source>
      <comment>engine</comment>
      <translation>请指明源语言和目标语言；文件中的语言有 {0:w}</translation>
    </message>
    <message>
      <source>name={0} needs a new name of letters, such as v or noun.</source>
      <comment>engine</comment>
      <translation>name={0} 需要一个由字母组成的新名称，如 v 或 noun。</translation>
    </message>
    <message>
      <source>names</source>
      <comment>engine</comment>
      <translation>译名</translation>
    </message>
    <message>
      <source>names are mined from at most {0} pairs; split the files</source>
      <comment>engine</comment>
      <translation>最多从 {0} 个句对中挖掘名称，请拆分文件</translation>
    </message>
    <message>
      <source>never</source>
      <translation>从不</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no blank line has ended the sentence in {0} characters</source>
      <comment>engine</comment>
      <translation>读了 {0} 个字符仍没有结束句子的空行</translation>
    </message>
    <message>
      <source>no empty line has ended the sentence in {0} characters</source>
      <comment>engine</comment>
      <translation>读了 {0} 个字符仍没有结束句子的空行</translation>
    </message>
    <message>
      <source>no head</source>
      <translation>没有中心词</translation>
    </message>
    <message>
      <source>no name was found with a transliteration opposite</source>
      <translation>没有找到在另一侧有音译的名称</translation>
    </message>
    <message>
      <source>no sentences. Give CoNLL-U or word/TAG lines</source>
      <translation>没有句子。请提供 CoNLL-U 或“词/词性”格式的行</translation>
    </message>
    <message>
      <source>no sheet “{0}”; the workbook has {1}</source>
      <comment>engine</comment>
      <translation>没有工作表“{0}”；工作簿中有 {1}</translation>
    </message>
    <message>
      <source>no text</source>
      <translation>没有文本</translation>
    </message>
    <message>
      <source>no word is the root: choose one</source>
      <translation>没有根节点：请选择一个词</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not a readable .xlsx workbook ({0})</source>
      <comment>engine</comment>
      <translation>不是可读的 .xlsx 工作簿（{0}）</translation>
    </message>
    <message>
      <source>not a sentence as Entities or doccano exports it: {0}</source>
      <comment>engine</comment>
      <translation>不是“命名实体”标签页或 doccano 导出的句子：{0:m}</translation>
    </message>
    <message>
      <source>not a substring</source>
      <translation>不是子串</translation>
    </message>
    <message>
      <source>not from ELAN: no ANNOTATION_DOCUMENT</source>
      <translation>不是 ELAN 文件：没有 ANNOTATION_DOCUMENT</translation>
    </message>
    <message>
      <source>not from FLEx: no interlinear-text</source>
      <translation>不是 FLEx 文件：没有 interlinear-text</translation>
    </message>
    <message>
      <source>not linked</source>
      <translation>未链接</translation>
    </message>
    <message>
      <source>not named</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>not valid XML: {0}</source>
      <comment>engine</comment>
      <translation>不是有效的 XML：{0:m}</translation>
    </message>
    <message>
      <source>not {0} text. Choose the file's encoding (--encoding) and load it again</source>
      <comment>engine</comment>
      <translation>不是 {0} 文本。请选择文件的编码（--encoding）后重新载入</translation>
    </message>
    <message>
      <source>nothing more</source>
      <translation>没有更多内容</translation>
    </message>
    <message>
      <source>number the {suffix} suffixes of {value} from 1, in order and on all</source>
      <comment>engine</comment>
      <translation>{value} 的 {suffix} 后缀应从 1 起依次编号，且每句都要有</translation>
    </message>
    <message>
      <source>number {0}</source>
      <comment>engine</comment>
      <translation>第 {0} 句</translation>
    </message>
    <message>
      <source>number {0} {1}</source>
      <comment>engine</comment>
      <translation>第 {0} 句 {1}</translation>
    </message>
    <message>
      <source>occurrences of the full form</source>
      <translation>全称的频次</translation>
    </message>
    <message>
      <source>occurrences of the short form</source>
      <translation>缩略语的频次</translation>
    </message>
    <message>
      <source>one full form for each</source>
      <translation>每个缩略语只对应一个全称</translation>
    </message>
    <message>
      <source>one in texts about the other</source>
      <translation>一方出现在关于另一方的文本中</translation>
    </message>
    <message>
      <source>only ELAN and Toolbox files have tiers</source>
      <translation>只有 ELAN 和 Toolbox 文件才有层</translation>
    </message>
    <message>
      <source>only an .xlsx workbook has sheets</source>
      <translation>只有 .xlsx 工作簿才有工作表</translation>
    </message>
    <message>
      <source>only some sentences have DEPS: fill it in all, or in none</source>
      <translation>只有部分句子有 DEPS：请全部填写，或全部留空</translation>
    </message>
    <message>
      <source>organisation</source>
      <translation>机构名</translation>
    </message>
    <message>
      <source>over</source>
      <comment>engine</comment>
      <translation>超出</translation>
    </message>
    <message>
      <source>over {0} sentences to pair; import them in parts</source>
      <comment>engine</comment>
      <translation>待配对的句子超过 {0} 个，请分批导入</translation>
    </message>
    <message>
      <source>overlong pair</source>
      <translation>句对过长</translation>
    </message>
    <message>
      <source>parse the source</source>
      <translation>分析源语言句子</translation>
    </message>
    <message>
      <source>parser</source>
      <comment>engine</comment>
      <translation>句法分析器</translation>
    </message>
    <message>
      <source>pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>person</source>
      <translation>人名</translation>
    </message>
    <message>
      <source>place</source>
      <translation>地名</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>predicted by a parser.</source>
      <translation>由句法分析器预测。</translation>
    </message>
    <message>
      <source>prefix</source>
      <translation>前缀</translation>
    </message>
    <message>
      <source>prefix</source>
      <comment>engine</comment>
      <translation>前缀</translation>
    </message>
    <message>
      <source>proclitic</source>
      <translation>前附着词</translation>
    </message>
    <message>
      <source>proclitic</source>
      <comment>engine</comment>
      <translation>前附着词</translation>
    </message>
    <message>
      <source>projected</source>
      <translation>投射</translation>
    </message>
    <message>
      <source>read off the imported glosses and parts of speech.</source>
      <translation>根据导入的释义和词类得出。</translation>
    </message>
    <message>
      <source>row</source>
      <comment>engine</comment>
      <translation>该行</translation>
    </message>
    <message>
      <source>row {0} has U+{1}, which a workbook cannot hold</source>
      <comment>engine</comment>
      <translation>第 {0} 行含有 U+{1}，工作簿无法保存该字符</translation>
    </message>
    <message>
      <source>row {0} has a cell longer than Excel's {1} characters</source>
      <comment>engine</comment>
      <translation>第 {0} 行有单元格超过 Excel 的上限 {1} 个字符</translation>
    </message>
    <message>
      <source>rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>running text has at most {0} MB; import it in parts</source>
      <comment>engine</comment>
      <translation>连续文本最大 {0} MB，请分批导入</translation>
    </message>
    <message>
      <source>running text has to be imported first</source>
      <translation>连续文本必须先导入</translation>
    </message>
    <message>
      <source>segment</source>
      <comment>engine</comment>
      <translation>该片段</translation>
    </message>
    <message>
      <source>segments with no text</source>
      <translation>没有文本的片段</translation>
    </message>
    <message>
      <source>sent_id {0} already used on line {1}</source>
      <comment>engine</comment>
      <translation>sent_id {0} 已在第 {1} 行用过</translation>
    </message>
    <message>
      <source>sent_id {0} is in the file twice</source>
      <comment>engine</comment>
      <translation>sent_id {0} 在文件中出现了两次</translation>
    </message>
    <message>
      <source>sentence</source>
      <comment>engine</comment>
      <translation>句子</translation>
    </message>
    <message>
      <source>sentence {0} is damaged</source>
      <comment>engine</comment>
      <translation>句子 {0} 已损坏</translation>
    </message>
    <message>
      <source>sentence {0} is damaged, so theirs is added beside it</source>
      <comment>engine</comment>
      <translation>句子 {0} 已损坏，因此把对方的句子添加在它旁边</translation>
    </message>
    <message>
      <source>sentences</source>
      <comment>engine</comment>
      <translation>分句</translation>
    </message>
    <message>
      <source>separate stretches that are kept</source>
      <translation>保留的不连续片段数</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>已裁定</translation>
    </message>
    <message>
      <source>several columns could hold the candidates. Title the right one original</source>
      <translation>有多列可能是候选原名。请把正确的一列命名为 original</translation>
    </message>
    <message>
      <source>several columns hold text. Title the right two sentence and compression</source>
      <translation>有多列含有文本。请把所需的两列命名为 sentence 和 compression</translation>
    </message>
    <message>
      <source>share of the full form's snippets with the short form</source>
      <translation>全称的片段中含缩略语的比例</translation>
    </message>
    <message>
      <source>share of the short form's snippets with the full form</source>
      <translation>缩略语的片段中含全称的比例</translation>
    </message>
    <message>
      <source>share of the words that keep a character</source>
      <translation>有字被保留的词的比例</translation>
    </message>
    <message>
      <source>short</source>
      <comment>engine</comment>
      <translation>缩略语</translation>
    </message>
    <message>
      <source>short form in the dictionary (2: as an abbreviation)</source>
      <translation>缩略语见于词典（2：标为缩略语）</translation>
    </message>
    <message>
      <source>similarity of the words to what is kept of them</source>
      <translation>各词与其保留部分的相似度</translation>
    </message>
    <message>
      <source>snippets with both forms</source>
      <translation>两种形式共现的片段数</translation>
    </message>
    <message>
      <source>source</source>
      <translation>源句</translation>
    </message>
    <message>
      <source>source</source>
      <comment>engine</comment>
      <translation>源语言句</translation>
    </message>
    <message>
      <source>source parser</source>
      <translation>源语言句法分析器</translation>
    </message>
    <message>
      <source>source side</source>
      <translation>源语言一侧</translation>
    </message>
    <message>
      <source>spaces in place of tabs</source>
      <translation>用了空格而不是制表符</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>suffix</source>
      <translation>后缀</translation>
    </message>
    <message>
      <source>suffix</source>
      <comment>engine</comment>
      <translation>后缀</translation>
    </message>
    <message>
      <source>tag</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>tag</source>
      <comment>engine</comment>
      <translation>词性</translation>
    </message>
    <message>
      <source>tag= lacks a value.</source>
      <translation>tag= 缺少值。</translation>
    </message>
    <message>
      <source>target</source>
      <translation>目标句</translation>
    </message>
    <message>
      <source>target</source>
      <comment>engine</comment>
      <translation>目标句</translation>
    </message>
    <message>
      <source>target parser</source>
      <translation>目标语言句法分析器</translation>
    </message>
    <message>
      <source>target side</source>
      <translation>目标语言一侧</translation>
    </message>
    <message>
      <source>test treebank</source>
      <translation>测试树库</translation>
    </message>
    <message>
      <source>text</source>
      <comment>engine</comment>
      <translation>正文</translation>
    </message>
    <message>
      <source>text before a chapter's first verse</source>
      <translation>一章的第一节之前有文本</translation>
    </message>
    <message>
      <source>texts with no phrase</source>
      <translation>没有语句的文本</translation>
    </message>
    <message>
      <source>the arc of {form} crosses another: attach it to a nearer phrase</source>
      <comment>engine</comment>
      <translation>{form} 的依存弧与其他弧交叉：请把它挂到更近的短语上</translation>
    </message>
    <message>
      <source>the compression is not a pure deletion</source>
      <translation>压缩句不是纯删词得到的</translation>
    </message>
    <message>
      <source>the doubt must be between 0 and 1</source>
      <translation>存疑度必须在 0 到 1 之间</translation>
    </message>
    <message>
      <source>the empty node {0} is out of place</source>
      <comment>engine</comment>
      <translation>空节点 {0} 的位置不对</translation>
    </message>
    <message>
      <source>the entity from {0} to {1} is not made of whole words</source>
      <comment>engine</comment>
      <translation>从 {0} 到 {1} 的命名实体不是由完整的词组成的</translation>
    </message>
    <message>
      <source>the entity from {0} to {1} is not within the text</source>
      <comment>engine</comment>
      <translation>从 {0} 到 {1} 的命名实体超出了文本范围</translation>
    </message>
    <message>
      <source>the entity {0} is not defined</source>
      <comment>engine</comment>
      <translation>实体 {0} 未定义</translation>
    </message>
    <message>
      <source>the file declares XML entities, which TMX has no use for</source>
      <translation>文件声明了 XML 实体，而 TMX 用不到它们</translation>
    </message>
    <message>
      <source>the file has XML entities of its own, which neither FLEx nor ELAN writes</source>
      <translation>文件含有自定义的 XML 实体，FLEx 和 ELAN 都不会这样写</translation>
    </message>
    <message>
      <source>the file has more than {0} tiers</source>
      <comment>engine</comment>
      <translation>文件的层数超过 {0}</translation>
    </message>
    <message>
      <source>the file has no verse: no \v with text</source>
      <translation>文件中没有经节：没有带文本的 \v</translation>
    </message>
    <message>
      <source>the file has one side only. Give the other side as a second file, or a file with both sides in each line, separated by a tab or by |||</source>
      <translation>文件只有一侧的文本。请用第二个文件给出另一侧，或使用每行含两侧、以制表符或 ||| 分隔的文件</translation>
    </message>
    <message>
      <source>the file has {0} columns. Choose the two that hold the sentences (--columns 2,3)</source>
      <comment>engine</comment>
      <translation>文件有 {0} 列。请选择句子所在的两列（--columns 2,3）</translation>
    </message>
    <message>
      <source>the file holds no sentence</source>
      <translation>文件中没有句子</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>文件为空</translation>
    </message>
    <message>
      <source>the file is larger than {0} GB</source>
      <comment>engine</comment>
      <translation>文件大于 {0} GB</translation>
    </message>
    <message>
      <source>the files are equally long, but their lines have other numbers. Say whether the numbers pair them (--id-column 1) or their order does (--id-column 0)</source>
      <translation>两个文件行数相同，但各行的编号不同。请指明按编号配对（--id-column 1）还是按顺序配对（--id-column 0）</translation>
    </message>
    <message>
      <source>the files share no id. They start with {0} and {1}</source>
      <comment>engine</comment>
      <translation>两个文件没有相同的编号。它们的第一个编号分别是 {0} 和 {1}</translation>
    </message>
    <message>
      <source>the folder holds no .txt file</source>
      <translation>文件夹中没有 .txt 文件</translation>
    </message>
    <message>
      <source>the full form holds no Chinese</source>
      <translation>全称中没有汉字</translation>
    </message>
    <message>
      <source>the id {0} comes twice</source>
      <comment>engine</comment>
      <translation>编号 {0} 出现了两次</translation>
    </message>
    <message>
      <source>the ids need a column of their own, between 1 and {0}</source>
      <comment>engine</comment>
      <translation>编号需要单独占一列，列号在 1 到 {0} 之间</translation>
    </message>
    <message>
      <source>the labels are SUD's, so UD's rules are not applied: choose the SUD scheme</source>
      <translation>依存关系属于 SUD，因此未按 UD 的规则检查：请选择 SUD 标注体系</translation>
    </message>
    <message>
      <source>the lines end in CR alone. Save the file with Unix or Windows line endings</source>
      <translation>各行仅以 CR 结尾。请用 Unix 或 Windows 换行符保存文件</translation>
    </message>
    <message>
      <source>the links seem to count from 1: no index is 0, and this line reaches one past the last word. Say where they count from (--links-from 1)</source>
      <translation>链接似乎从 1 开始计数：没有序号 0，而且这一行比最后一个词多 1。请指明计数起点（--links-from 1）</translation>
    </message>
    <message>
      <source>the list is empty</source>
      <translation>列表为空</translation>
    </message>
    <message>
      <source>the list of candidates is empty</source>
      <translation>候选列表为空</translation>
    </message>
    <message>
      <source>the new arc of {0} would make {1}. Untick that row.</source>
      <comment>engine</comment>
      <translation>{0} 的新依存弧会产生{1:w}。请取消勾选该行。</translation>
    </message>
    <message>
      <source>the originals must be in Latin letters</source>
      <translation>原名必须用拉丁字母书写</translation>
    </message>
    <message>
      <source>the other file has no ids or verse numbers to pair this one with</source>
      <translation>另一个文件没有可用于配对的编号或节号</translation>
    </message>
    <message>
      <source>the other side has the verses {0} as one, and trees cannot be joined</source>
      <comment>engine</comment>
      <translation>另一侧把第 {0} 节合为一句，而依存树无法合并</translation>
    </message>
    <message>
      <source>the project has other entities here, which stay</source>
      <translation>项目在此处已有其他命名实体，予以保留</translation>
    </message>
    <message>
      <source>the range goes past the last word</source>
      <translation>范围超出了最后一个词</translation>
    </message>
    <message>
      <source>the range {0} does not cover the words after it</source>
      <comment>engine</comment>
      <translation>范围 {0} 与其后的词不符</translation>
    </message>
    <message>
      <source>the related treebanks</source>
      <translation>其他语言的树库</translation>
    </message>
    <message>
      <source>the related treebanks would hold more than {0} words in all</source>
      <comment>engine</comment>
      <translation>相关树库的总词数将超过 {0}</translation>
    </message>
    <message>
      <source>the sentence has a translation but no text</source>
      <translation>这个句子有译文，却没有正文</translation>
    </message>
    <message>
      <source>the sentence has more than {0} words; split it</source>
      <comment>engine</comment>
      <translation>句子超过 {0} 个词，请拆分</translation>
    </message>
    <message>
      <source>the sentence has no `# {0}`</source>
      <comment>engine</comment>
      <translation>句子没有 `# {0}`</translation>
    </message>
    <message>
      <source>the sentence is missing</source>
      <translation>缺少句子</translation>
    </message>
    <message>
      <source>the sizes in {0} do not fit together</source>
      <comment>engine</comment>
      <translation>{0} 中的各项尺寸互不匹配</translation>
    </message>
    <message>
      <source>the source must be text in Latin letters</source>
      <translation>源语言一侧必须是拉丁字母文本</translation>
    </message>
    <message>
      <source>the table has more than {0} rows</source>
      <comment>engine</comment>
      <translation>表格超过 {0} 行</translation>
    </message>
    <message>
      <source>the target is empty</source>
      <translation>目标句为空</translation>
    </message>
    <message>
      <source>the text from {0} to {1} is not {2}</source>
      <comment>engine</comment>
      <translation>从 {0} 到 {1} 的文本不是 {2}</translation>
    </message>
    <message>
      <source>the tier depends on itself, or lies more than {0} deep</source>
      <comment>engine</comment>
      <translation>该层依赖于自身，或嵌套超过 {0} 级</translation>
    </message>
    <message>
      <source>the word has no tag beside it</source>
      <translation>这个词旁边没有标记</translation>
    </message>
    <message>
      <source>the words must be pieces of the text, in order</source>
      <translation>各词必须是文本中依次排列的片段</translation>
    </message>
    <message>
      <source>the workbook declares XML entities</source>
      <translation>工作簿声明了 XML 实体</translation>
    </message>
    <message>
      <source>the workbook unpacks to more than {0} GB</source>
      <comment>engine</comment>
      <translation>工作簿解压后超过 {0} GB</translation>
    </message>
    <message>
      <source>the workbook unpacks to more than {0} times its size</source>
      <comment>engine</comment>
      <translation>工作簿解压后超过原大小的 {0} 倍</translation>
    </message>
    <message>
      <source>the {0} has more than {1} combining marks in a row</source>
      <comment>engine</comment>
      <translation>{0:w}中连续的组合符号超过 {1} 个</translation>
    </message>
    <message>
      <source>the {0} has more than {1} words; split it</source>
      <comment>engine</comment>
      <translation>{0:w}超过 {1} 个词，请拆分</translation>
    </message>
    <message>
      <source>the {0} is empty</source>
      <comment>engine</comment>
      <translation>{0:w}为空</translation>
    </message>
    <message>
      <source>the {0} is longer than {1} characters</source>
      <comment>engine</comment>
      <translation>{0:w}超过 {1} 个字符</translation>
    </message>
    <message>
      <source>there is no translation in {0}; the file's are in {1}</source>
      <comment>engine</comment>
      <translation>没有{0:w}译文；文件中的译文语言是 {1:w}</translation>
    </message>
    <message>
      <source>there is no {0} text; the file's languages are {1}</source>
      <comment>engine</comment>
      <translation>没有 {0:w} 文本；文件中的语言有 {1:w}</translation>
    </message>
    <message>
      <source>these links count words that were split or joined after the import. Export the words that the links count, and import those with --tokenised</source>
      <translation>这些链接所依据的词在导入后被拆分或合并过。请导出链接所依据的词，再用 --tokenised 导入</translation>
    </message>
    <message>
      <source>these texts are larger than {0} MB together</source>
      <comment>engine</comment>
      <translation>这些文本合计超过 {0} MB</translation>
    </message>
    <message>
      <source>this is not USFM ({0})</source>
      <comment>engine</comment>
      <translation>这不是 USFM（{0}）</translation>
    </message>
    <message>
      <source>this is not running text, so import it without that option (--documents)</source>
      <translation>这不是连续文本，导入时请不要使用该选项（--documents）</translation>
    </message>
    <message>
      <source>this kind of file holds both sides, so give it alone</source>
      <translation>这类文件已包含两侧，请单独提供</translation>
    </message>
    <message>
      <source>this verse cannot be read. Is a note or a marker before it left open?</source>
      <translation>无法读取这一节。它前面是否有未闭合的注释或标记？</translation>
    </message>
    <message>
      <source>title one column form, and others tag, lemma, feats or gloss</source>
      <translation>请把一列命名为 form，其他列命名为 tag、lemma、feats 或 gloss</translation>
    </message>
    <message>
      <source>to</source>
      <comment>before its new value</comment>
      <translation>设为</translation>
    </message>
    <message>
      <source>to</source>
      <comment>between two languages</comment>
      <translation>到</translation>
    </message>
    <message>
      <source>too few</source>
      <translation>太少</translation>
    </message>
    <message>
      <source>translation</source>
      <comment>engine</comment>
      <translation>译文</translation>
    </message>
    <message>
      <source>treegraft 0.1 split some text into other words</source>
      <translation>treegraft 0.1 对部分文本的切分不同</translation>
    </message>
    <message>
      <source>treegraft 0.1 split this pair into other words, and it is unclear which ones the links count. Say so with --links-words old, or --links-words new</source>
      <translation>treegraft 0.1 对这个句对的分词不同，无法确定链接依据哪一种。请用 --links-words old 或 --links-words new 指明</translation>
    </message>
    <message>
      <source>treegraft keeps the origins itself; they cannot be typed.</source>
      <translation>来源由 treegraft 自行记录，不能手动输入。</translation>
    </message>
    <message>
      <source>treegraft met a fault of its own. Your work is saved. Please report this log.</source>
      <translation>treegraft 发生内部错误。您的工作已保存。请反馈此日志。</translation>
    </message>
    <message>
      <source>treegraft uses the name {0} itself. Give the rule another.</source>
      <comment>engine</comment>
      <translation>名称 {0} 已被 treegraft 使用。请给规则另起一个名称。</translation>
    </message>
    <message>
      <source>trees left out because they are {0}: {1}</source>
      <comment>engine</comment>
      <translation>因{0:w}而略去的依存树：{1}</translation>
    </message>
    <message>
      <source>two entities overlap</source>
      <translation>两个命名实体互相重叠</translation>
    </message>
    <message>
      <source>unable to open database file</source>
      <translation>无法打开数据库文件</translation>
    </message>
    <message>
      <source>under</source>
      <comment>engine</comment>
      <translation>不足</translation>
    </message>
    <message>
      <source>unfinished</source>
      <comment>engine</comment>
      <translation>未完成</translation>
    </message>
    <message>
      <source>unknown encoding {0}</source>
      <comment>engine</comment>
      <translation>未知的编码 {0}</translation>
    </message>
    <message>
      <source>unknown origin {0}</source>
      <comment>engine</comment>
      <translation>未知的来源 {0}</translation>
    </message>
    <message>
      <source>value</source>
      <comment>engine</comment>
      <translation>值</translation>
    </message>
    <message>
      <source>variety of the full form's neighbours</source>
      <translation>全称邻接字的多样性</translation>
    </message>
    <message>
      <source>variety of the short form's neighbours</source>
      <translation>缩略语邻接字的多样性</translation>
    </message>
    <message>
      <source>warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>warning: {0}</source>
      <comment>engine</comment>
      <translation>警告：{0:m}</translation>
    </message>
    <message>
      <source>was cut short</source>
      <translation>下载不完整</translation>
    </message>
    <message>
      <source>word ids count from 1, not {0}</source>
      <comment>engine</comment>
      <translation>词的编号从 1 开始，不能是 {0}</translation>
    </message>
    <message>
      <source>word list</source>
      <translation>词表</translation>
    </message>
    <message>
      <source>word {0}, '{1}', is not word/TAG. Give it a tag in Latin letters, or /{2} for none</source>
      <comment>engine</comment>
      <translation>第 {0} 个词“{1}”不是“词/词性”的形式。请加上用拉丁字母写的词性，没有词性则写 /{2}</translation>
    </message>
    <message>
      <source>words</source>
      <comment>engine</comment>
      <translation>分词</translation>
    </message>
    <message>
      <source>words in its lists</source>
      <translation>个词表中的词</translation>
    </message>
    <message>
      <source>words in the full form</source>
      <translation>全称的词数</translation>
    </message>
    <message>
      <source>words on that side</source>
      <translation>该侧的词</translation>
    </message>
    <message>
      <source>words with no form</source>
      <translation>没有词形的词</translation>
    </message>
    <message>
      <source>write a whole number from -{0} to {1} after '='.</source>
      <comment>engine</comment>
      <translation>请在“=”后写一个 -{0} 到 {1} 之间的整数。</translation>
    </message>
    <message>
      <source>write the id as `# sent_id = a1`, with no spaces and at most one slash</source>
      <translation>编号应写成 `# sent_id = a1`，不含空格，最多一个斜杠</translation>
    </message>
    <message>
      <source>write the parallel id as `# parallel_id = corpus/a1`, or with /alt1</source>
      <translation>平行编号应写成 `# parallel_id = corpus/a1`，也可加上 /alt1</translation>
    </message>
    <message>
      <source>write two phones, such as 'P B', or a basic score, such as 'gap = -5'.</source>
      <translation>请写两个音素（如“P B”）或一项基本分值（如“gap = -5”）。</translation>
    </message>
    <message>
      <source>wrong head</source>
      <translation>中心词错误</translation>
    </message>
    <message>
      <source>wrong left edge</source>
      <translation>左边界错误</translation>
    </message>
    <message>
      <source>wrong right edge</source>
      <translation>右边界错误</translation>
    </message>
    <message>
      <source>wrong type</source>
      <translation>类型错误</translation>
    </message>
    <message>
      <source>xpos</source>
      <comment>engine</comment>
      <translation>XPOS</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>{0} (shown)</source>
      <comment>engine</comment>
      <translation>{0:w}（当前显示）</translation>
    </message>
    <message>
      <source>{0} ({1})</source>
      <comment>engine</comment>
      <translation>{0:w}（{1}）</translation>
    </message>
    <message>
      <source>{0} It is number {1}. File ▸ Restore a backup may help.</source>
      <comment>engine</comment>
      <translation>{0:m}它是第 {1} 条。可以试试“文件 ▸ 恢复备份”。</translation>
    </message>
    <message>
      <source>{0} Put a comma between two.</source>
      <comment>engine</comment>
      <translation>{0:m} 两个操作之间请加逗号。</translation>
    </message>
    <message>
      <source>{0} The model compresses without it.</source>
      <comment>engine</comment>
      <translation>{0:m} 模型将在没有它的情况下压缩。</translation>
    </message>
    <message>
      <source>{0} already depends on {1} through confirmed arcs, so this would make a cycle. Attach {2} somewhere else first.</source>
      <comment>engine</comment>
      <translation>{0} 已通过确认过的依存弧依存于 {1}，这样会形成环。请先把 {2} 挂到别处。</translation>
    </message>
    <message>
      <source>{0} and {1} are the same text; the file's are {2}</source>
      <comment>engine</comment>
      <translation>{0:w} 和 {1:w} 是同一份文本；文件中的语言有 {2:w}</translation>
    </message>
    <message>
      <source>{0} and {1} more</source>
      <comment>engine</comment>
      <translation>{0:w} 及另外 {1} 项</translation>
    </message>
    <message>
      <source>{0} as {1}</source>
      <comment>engine</comment>
      <translation>{0:w}（记为 {1}）</translation>
    </message>
    <message>
      <source>{0} cannot be changed: {1}. Copy it to a folder of your own.</source>
      <comment>engine</comment>
      <translation>无法修改 {0}：{1:m}。请把它复制到您自己的文件夹。</translation>
    </message>
    <message>
      <source>{0} cannot be its own head.</source>
      <comment>engine</comment>
      <translation>{0} 不能做自己的中心词。</translation>
    </message>
    <message>
      <source>{0} cannot be listed. Write a stem, or form=lemma, with no # or ".</source>
      <comment>engine</comment>
      <translation>{0} 不能加入词表。请写词干或“词形=词元”，不含 # 或 "。</translation>
    </message>
    <message>
      <source>{0} cannot be read ({1})</source>
      <comment>engine</comment>
      <translation>无法读取 {0}（{1:m}）</translation>
    </message>
    <message>
      <source>{0} cannot be read or written: {1}.</source>
      <comment>engine</comment>
      <translation>无法读写 {0}：{1:m}。</translation>
    </message>
    <message>
      <source>{0} cannot be set. Set tag, label, lemma or a feature, as in Case=Gen.</source>
      <comment>engine</comment>
      <translation>不能设置 {0}。可以设置 tag、label、lemma 或特征，如 Case=Gen。</translation>
    </message>
    <message>
      <source>{0} columns of text, not 1</source>
      <comment>engine</comment>
      <translation>有 {0} 列文本，而不是 1 列</translation>
    </message>
    <message>
      <source>{0} columns, but global.columns names {1}</source>
      <comment>engine</comment>
      <translation>有 {0} 列，而 global.columns 列出了 {1} 列</translation>
    </message>
    <message>
      <source>{0} columns, not {1}</source>
      <comment>engine</comment>
      <translation>有 {0} 列，而不是 {1} 列</translation>
    </message>
    <message>
      <source>{0} column{1}, not 10</source>
      <comment>engine</comment>
      <translation>有 {0} 列{1:.0}，而不是 10 列</translation>
    </message>
    <message>
      <source>{0} continues no entity. Mend it, or read it as a start (--iob1)</source>
      <comment>engine</comment>
      <translation>{0} 之前没有可接续的命名实体。请修改，或把它当作实体的开头读取（--iob1）</translation>
    </message>
    <message>
      <source>{0} could not start: {1}.</source>
      <comment>engine</comment>
      <translation>{0} 无法启动：{1:m}。</translation>
    </message>
    <message>
      <source>{0} did not finish in {1} seconds. Run it on an export.</source>
      <comment>engine</comment>
      <translation>{0} 在 {1} 秒内没有完成。请对导出的文件运行它。</translation>
    </message>
    <message>
      <source>{0} exists already. Choose another name.</source>
      <comment>engine</comment>
      <translation>{0} 已存在。请另选一个名称。</translation>
    </message>
    <message>
      <source>{0} forms seen {1} times or more</source>
      <comment>engine</comment>
      <translation>出现 {1} 次及以上的{0:w}</translation>
    </message>
    <message>
      <source>{0} has changed meanwhile. Merge again.</source>
      <comment>engine</comment>
      <translation>{0} 在此期间发生了变化。请重新合并。</translation>
    </message>
    <message>
      <source>{0} has changed since the preview. Try again.</source>
      <comment>engine</comment>
      <translation>预览之后 {0:m} 发生了变化。请重试。</translation>
    </message>
    <message>
      <source>{0} has changed since the preview. Try the rule again.</source>
      <comment>engine</comment>
      <translation>预览之后 {0:m} 发生了变化。请重新试用规则。</translation>
    </message>
    <message>
      <source>{0} has changed since the search. Search again.</source>
      <comment>engine</comment>
      <translation>搜索之后 {0:m} 发生了变化。请重新搜索。</translation>
    </message>
    <message>
      <source>{0} has more than 9 groups.</source>
      <comment>engine</comment>
      <translation>{0} 的分组超过 9 个。</translation>
    </message>
    <message>
      <source>{0} has no enhanced arc {1}.</source>
      <comment>engine</comment>
      <translation>{0} 没有增强依存弧 {1}。</translation>
    </message>
    <message>
      <source>{0} has no key. Put a value with spaces in quotation marks.</source>
      <comment>engine</comment>
      <translation>{0} 没有键名。含空格的值请加引号。</translation>
    </message>
    <message>
      <source>{0} has no letters</source>
      <comment>engine</comment>
      <translation>{0} 中没有字母</translation>
    </message>
    <message>
      <source>{0} has no name beside it</source>
      <comment>engine</comment>
      <translation>{0} 旁边没有译名</translation>
    </message>
    <message>
      <source>{0} has no reviewed original</source>
      <comment>engine</comment>
      <translation>{0} 没有已审校的原名</translation>
    </message>
    <message>
      <source>{0} has no word</source>
      <comment>engine</comment>
      <translation>{0} 没有对应的词</translation>
    </message>
    <message>
      <source>{0} holds no finished, reviewed tree to score a parser on.</source>
      <comment>engine</comment>
      <translation>{0} 中没有已完成且已审校的依存树，无法用来评测句法分析器。</translation>
    </message>
    <message>
      <source>{0} holds values that are not numbers</source>
      <comment>engine</comment>
      <translation>{0} 中含有非数值</translation>
    </message>
    <message>
      <source>{0} holds {1} where these files have {2}. Import them into a new project.</source>
      <comment>engine</comment>
      <translation>{0} 的语言是 {1}，而这些文件是 {2}。请把它们导入新项目。</translation>
    </message>
    <message>
      <source>{0} in {1}</source>
      <comment>engine</comment>
      <translation>{1:w} {0} 项</translation>
    </message>
    <message>
      <source>{0} is a model of the kind '{1}'. Choose a {2} model.</source>
      <comment>engine</comment>
      <translation>{0:e} 是“{1:w}”类模型。请选择“{2:w}”类模型。</translation>
    </message>
    <message>
      <source>{0} is a word, not an empty node.</source>
      <comment>engine</comment>
      <translation>{0} 是词，不是空节点。</translation>
    </message>
    <message>
      <source>{0} is damaged or cut short</source>
      <comment>engine</comment>
      <translation>{0} 已损坏或不完整</translation>
    </message>
    <message>
      <source>{0} is damaged or not a project: {1}.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏或不是项目：{1:m}。</translation>
    </message>
    <message>
      <source>{0} is damaged, or is not a treegraft model. Copy or train it again.</source>
      <comment>engine</comment>
      <translation>{0:e} 已损坏，或不是 treegraft 模型。请重新复制或训练。</translation>
    </message>
    <message>
      <source>{0} is damaged. File ▸ Restore a backup may help.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏。可以试试“文件 ▸ 恢复备份”。</translation>
    </message>
    <message>
      <source>{0} is damaged: its grammar cannot be read. File ▸ Restore a backup may help.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏：无法读取其中的语法。可以试试“文件 ▸ 恢复备份”。</translation>
    </message>
    <message>
      <source>{0} is damaged: its record of releases cannot be read.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏：无法读取其中的发布记录。</translation>
    </message>
    <message>
      <source>{0} is damaged: its settings cannot be read.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏：无法读取其中的设置。</translation>
    </message>
    <message>
      <source>{0} is damaged: remove {1}, and add it again.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏：请移除 {1}，然后重新添加。</translation>
    </message>
    <message>
      <source>{0} is damaged: {1}.</source>
      <comment>engine</comment>
      <translation>{0} 已损坏：{1:m}。</translation>
    </message>
    <message>
      <source>{0} is empty; write _ for no value</source>
      <comment>engine</comment>
      <translation>{0} 为空；没有值时请写 _</translation>
    </message>
    <message>
      <source>{0} is for {1}, but {2} is needed.</source>
      <comment>engine</comment>
      <translation>{0:m}适用于{1:w}，而这里需要{2:w}。</translation>
    </message>
    <message>
      <source>{0} is given twice.</source>
      <comment>engine</comment>
      <translation>{0} 出现了两次。</translation>
    </message>
    <message>
      <source>{0} is given twice. Write two values as {1}=A,B.</source>
      <comment>engine</comment>
      <translation>{0} 出现了两次。两个值请写成 {1}=A,B。</translation>
    </message>
    <message>
      <source>{0} is no role of a tier. Choose from {1}.</source>
      <comment>engine</comment>
      <translation>{0} 不是层的角色。可选：{1}。</translation>
    </message>
    <message>
      <source>{0} is no scheme. Name ud, sud, own, or a project's file.</source>
      <comment>engine</comment>
      <translation>{0} 不是标注体系。请指定 ud、sud、own 或一个项目文件。</translation>
    </message>
    <message>
      <source>{0} is no {1} of {2}, which takes only new subtypes and features. Choose your own scheme to add it.</source>
      <comment>engine</comment>
      <translation>{0} 不是 {2} 的{1:w}，该体系只允许新增子类型和特征。若要添加，请选择自定义标注体系。</translation>
    </message>
    <message>
      <source>{0} is not a feature. Write one at a time, as Case=Acc.</source>
      <comment>engine</comment>
      <translation>{0} 不是特征。请每次写一个，如 Case=Acc。</translation>
    </message>
    <message>
      <source>{0} is not a feature. Write them as Case=Acc|Number=Plur.</source>
      <comment>engine</comment>
      <translation>{0} 不是特征。请写成 Case=Acc|Number=Plur 的形式。</translation>
    </message>
    <message>
      <source>{0} is not a folder, nor a new name in one that exists.</source>
      <comment>engine</comment>
      <translation>{0} 不是文件夹，也不是现有文件夹中的新名称。</translation>
    </message>
    <message>
      <source>{0} is not a known language. Did you mean {1}?</source>
      <comment>engine</comment>
      <translation>{0} 不是已知的语言。您是指{1:w}吗？</translation>
    </message>
    <message>
      <source>{0} is not a label of the project's scheme.</source>
      <comment>engine</comment>
      <translation>{0} 不是项目标注体系中的依存关系。</translation>
    </message>
    <message>
      <source>{0} is not a label, such as obj or nmod:poss.</source>
      <comment>engine</comment>
      <translation>{0} 不是 obj、nmod:poss 这样的依存关系。</translation>
    </message>
    <message>
      <source>{0} is not a link such as 0-2</source>
      <comment>engine</comment>
      <translation>{0} 不是 0-2 这样的链接</translation>
    </message>
    <message>
      <source>{0} is not a tag. A tag is one word, with no # " = or |.</source>
      <comment>engine</comment>
      <translation>{0} 不是词性。词性必须是一个词，不含 # " = 或 |。</translation>
    </message>
    <message>
      <source>{0} is not a treegraft project.</source>
      <comment>engine</comment>
      <translation>{0} 不是 treegraft 项目。</translation>
    </message>
    <message>
      <source>{0} is not an encoder that treegraft can use: {1}. Choose the folder of a BERT or XLM-RoBERTa model, such as LaBSE, with {2}, {3} and {4}.</source>
      <comment>engine</comment>
      <translation>{0} 不是 treegraft 能用的编码器：{1:m}。请选择 BERT 或 XLM-RoBERTa 模型（如 LaBSE）的文件夹，其中应有 {2}、{3} 和 {4}。</translation>
    </message>
    <message>
      <source>{0} is not an entity tag. Write O, or B- or I- and a type</source>
      <comment>engine</comment>
      <translation>{0} 不是命名实体标记。请写 O，或 B-、I- 加类型</translation>
    </message>
    <message>
      <source>{0} is not another node's number and a label, as 2:obj.</source>
      <comment>engine</comment>
      <translation>{0} 不是“另一节点的编号加依存关系”的形式，如 2:obj。</translation>
    </message>
    <message>
      <source>{0} is not in the text</source>
      <comment>engine</comment>
      <translation>文本中没有 {0}</translation>
    </message>
    <message>
      <source>{0} is not of the size that config.json gives</source>
      <comment>engine</comment>
      <translation>{0} 的尺寸与 config.json 所写的不符</translation>
    </message>
    <message>
      <source>{0} is not shorter than {1}</source>
      <comment>engine</comment>
      <translation>{0} 不比 {1} 短</translation>
    </message>
    <message>
      <source>{0} is not understood. Write conditions as in tag=NOUN|PROPN label!=obj, or put the text in quotation marks.</source>
      <comment>engine</comment>
      <translation>无法理解 {0}。条件请写成 tag=NOUN|PROPN label!=obj 的形式，或给文本加引号。</translation>
    </message>
    <message>
      <source>{0} is open in another window or command. Close that first.</source>
      <comment>engine</comment>
      <translation>{0} 已在另一个窗口或命令中打开。请先将其关闭。</translation>
    </message>
    <message>
      <source>{0} is the project itself. Choose another name.</source>
      <comment>engine</comment>
      <translation>{0} 就是项目本身。请另选一个名称。</translation>
    </message>
    <message>
      <source>{0} is the word that the rule attaches. Name its head instead.</source>
      <comment>engine</comment>
      <translation>{0} 是规则要挂接的词。这里应写它的中心词。</translation>
    </message>
    <message>
      <source>{0} lacks a value. Put a sign such as | in quotation marks.</source>
      <comment>engine</comment>
      <translation>{0} 缺少值。| 之类的符号请加引号。</translation>
    </message>
    <message>
      <source>{0} lacks its closing slash. {1}</source>
      <comment>engine</comment>
      <translation>{0} 缺少结尾的斜杠。{1:m}</translation>
    </message>
    <message>
      <source>{0} lines of links for {1} pairs</source>
      <comment>engine</comment>
      <translation>链接有 {0} 行，而句对有 {1} 个</translation>
    </message>
    <message>
      <source>{0} looks like a regular expression. Put it between slashes, as in form=/.*ki/, or put plain text in quotation marks.</source>
      <comment>engine</comment>
      <translation>{0} 像是正则表达式。请把它写在两个斜杠之间，如 form=/.*ki/；普通文本请加引号。</translation>
    </message>
    <message>
      <source>{0} needs {1} MB in {2}, but only {3} MB are free. Make room and try again.</source>
      <comment>engine</comment>
      <translation>{0} 需要 {1} MB 空间，而 {2} 只剩 {3} MB。请腾出空间后重试。</translation>
    </message>
    <message>
      <source>{0} not mapped to UD: {1}.</source>
      <comment>engine</comment>
      <translation>未映射到 UD 的{0:w}：{1}。</translation>
    </message>
    <message>
      <source>{0} of them need repair, and are as they came.</source>
      <comment>engine</comment>
      <translation>其中 {0} 个需要修复，按原样写出。</translation>
    </message>
    <message>
      <source>{0} of {1} ({2})</source>
      <comment>engine</comment>
      <translation>{1} 的 {0}（{2}）</translation>
    </message>
    <message>
      <source>{0} saw only the first {1} trees.</source>
      <comment>engine</comment>
      <translation>{0} 只检查了前 {1} 棵依存树。</translation>
    </message>
    <message>
      <source>{0} sentences, but the corpus has {1}. Give one line for each</source>
      <comment>engine</comment>
      <translation>有 {0} 个句子，而语料有 {1} 个。请为每个句子提供一行</translation>
    </message>
    <message>
      <source>{0} sentences, but {1} has {2}. Make them match, let treegraft pair them as running text (import --documents), or pair them from the top (--uneven) and shift one side afterwards</source>
      <comment>engine</comment>
      <translation>有 {0} 个句子，而 {1} 有 {2} 个。请使两者一致，或让 treegraft 按连续文本配对（import --documents），或从头依次配对（--uneven）后再平移一侧</translation>
    </message>
    <message>
      <source>{0} stopped without a verdict: {1}</source>
      <comment>engine</comment>
      <translation>{0} 未给出结论就停止了：{1:m}</translation>
    </message>
    <message>
      <source>{0} unpacks to more than {1} MB, which is too large for a model. Choose another file.</source>
      <comment>engine</comment>
      <translation>{0:e} 解压后超过 {1} MB，对模型来说太大。请另选一个文件。</translation>
    </message>
    <message>
      <source>{0} was made by a newer treegraft. Update to open it.</source>
      <comment>engine</comment>
      <translation>{0:e} 由更新版本的 treegraft 生成。请升级后再打开。</translation>
    </message>
    <message>
      <source>{0} was saved by a newer treegraft. Upgrade treegraft to open it.</source>
      <comment>engine</comment>
      <translation>{0} 由更新版本的 treegraft 保存。请升级 treegraft 后再打开。</translation>
    </message>
    <message>
      <source>{0} would not work. {1}</source>
      <comment>engine</comment>
      <translation>{0:m} 将无法使用。{1:m}</translation>
    </message>
    <message>
      <source>{0} {1}</source>
      <comment>engine</comment>
      <translation>{0:w} {1}</translation>
    </message>
    <message>
      <source>{0} {1}, or fetch it on another computer from {2}</source>
      <comment>engine</comment>
      <translation>{0} {1:m}，或在另一台电脑上从 {2} 获取</translation>
    </message>
    <message>
      <source>{0}, line {1}: {2}.</source>
      <comment>engine</comment>
      <translation>{0:w}，第 {1} 行：{2:m}。</translation>
    </message>
    <message>
      <source>{0}, so it cannot be paired</source>
      <comment>engine</comment>
      <translation>{0:m}，因此无法配对</translation>
    </message>
    <message>
      <source>{0}, so it was discarded. Try again later</source>
      <comment>engine</comment>
      <translation>{0:m}，已丢弃。请稍后重试</translation>
    </message>
    <message>
      <source>{0}. Give a part of it</source>
      <comment>engine</comment>
      <translation>{0:m}。请只提供其中一部分</translation>
    </message>
    <message>
      <source>{0}: cannot be written: {1}</source>
      <comment>engine</comment>
      <translation>{0}：无法写入：{1:m}</translation>
    </message>
    <message>
      <source>{0}: cannot be written: {1}. If another program has it open, close it there.</source>
      <comment>engine</comment>
      <translation>{0}：无法写入：{1:m}。如果它在另一个程序中打开着，请先关闭。</translation>
    </message>
    <message>
      <source>{0}: end the name in .tsv, .csv or .xlsx.</source>
      <comment>engine</comment>
      <translation>{0}：文件名请以 .tsv、.csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
      <source>{0}: end the name in .txt for word/TAG lines, or in .conllu.</source>
      <comment>engine</comment>
      <translation>{0}：“词/词性”格式的文件名请以 .txt 结尾，否则以 .conllu 结尾。</translation>
    </message>
    <message>
      <source>{0}: give a role and a tier, as in gloss=ge.</source>
      <comment>engine</comment>
      <translation>{0}：请给出角色和层，如 gloss=ge。</translation>
    </message>
    <message>
      <source>{0}: linked to no word.</source>
      <comment>engine</comment>
      <translation>{0:w}：没有链接到任何词。</translation>
    </message>
    <message>
      <source>{0}: no vote, as a bad translation.</source>
      <comment>engine</comment>
      <translation>{0:w}：译文有误，不参与投票。</translation>
    </message>
    <message>
      <source>{0}: no vote, until it has a tree and links.</source>
      <comment>engine</comment>
      <translation>{0:w}：有依存树和链接之后才参与投票。</translation>
    </message>
    <message>
      <source>{0}: not written: {1}. Export as .tsv or .csv.</source>
      <comment>engine</comment>
      <translation>{0}：未写入：{1:m}。请导出为 .tsv 或 .csv。</translation>
    </message>
    <message>
      <source>{0}: the extension picks the format. Use one of {1}.</source>
      <comment>engine</comment>
      <translation>{0}：格式由扩展名决定。请使用以下之一：{1}。</translation>
    </message>
    <message>
      <source>{0}: there is no folder {1}.</source>
      <comment>engine</comment>
      <translation>{0}：文件夹 {1} 不存在。</translation>
    </message>
    <message>
      <source>{0}: there is no such file. The built-in grammars are: {1}.</source>
      <comment>engine</comment>
      <translation>{0}：没有这个文件。内置的语法有：{1}。</translation>
    </message>
    <message>
      <source>{0}: there is no such project.</source>
      <comment>engine</comment>
      <translation>{0}：没有这个项目。</translation>
    </message>
    <message>
      <source>{0}: write one UD tag, features such as Case=Erg, or both.</source>
      <comment>engine</comment>
      <translation>{0}：请写一个 UD 词性，或 Case=Erg 之类的特征，也可两者都写。</translation>
    </message>
    <message>
      <source>{0}: {1}</source>
      <comment>engine</comment>
      <translation>{0}：{1:m}</translation>
    </message>
    <message>
      <source>{0}: {1}, from {2}.</source>
      <comment>engine</comment>
      <translation>{0:w}：{1:w}，来自 {2}。</translation>
    </message>
    <message>
      <source>{0}: {1}. Remove another first.</source>
      <comment>engine</comment>
      <translation>{0}：{1:m}。请先移除另一个。</translation>
    </message>
    <message>
      <source>{0}: {1}. Their lines: {2}.</source>
      <comment>engine</comment>
      <translation>{0:m}：{1}。所在行：{2}。</translation>
    </message>
    <message>
      <source>{0}= is given twice.</source>
      <comment>engine</comment>
      <translation>{0}= 出现了两次。</translation>
    </message>
    <message>
      <source>{0}= is none of {1}=.</source>
      <comment>engine</comment>
      <translation>{0}= 不是 {1}= 中的任何一个。</translation>
    </message>
    <message numerus="yes">
      <source>{count:,} examples differ</source>
      <translation>
        <numerusform>{count:,} 个例子与之不同</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} findings.</source>
      <translation>
        <numerusform>{count:,} 条发现。</numerusform>
      </translation>
    </message>
    <message>
      <source>{count:,} in progress</source>
      <translation>审校中 {count:,}</translation>
    </message>
    <message numerus="yes">
      <source>{count:,} independent trees</source>
      <translation>
        <numerusform>{count:,} 棵独立的依存树</numerusform>
      </translation>
    </message>
    <message>
      <source>{count:,} needs repair</source>
      <translation>待修复 {count:,}</translation>
    </message>
    <message numerus="yes">
      <source>{count:,} others are unsaved</source>
      <translation>
        <numerusform>另有 {count:,} 项未保存</numerusform>
      </translation>
    </message>
    <message>
      <source>{count:,} rejected</source>
      <translation>已拒绝 {count:,}</translation>
    </message>
    <message numerus="yes">
      <source>{count:,} sentences</source>
      <translation>
        <numerusform>{count:,} 句</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} sentences added.</source>
      <translation>
        <numerusform>已添加 {count:,} 句。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} sentences cannot be merged: {problem}</source>
      <translation>
        <numerusform>有 {count:,} 句无法合并：{problem}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} sentences imported into {path}.</source>
      <translation>
        <numerusform>已将 {count:,} 句导入 {path}。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} sentences in the project</source>
      <translation>
        <numerusform>项目中共有 {count:,} 句</numerusform>
      </translation>
    </message>
    <message>
      <source>{count:,} skipped</source>
      <translation>已跳过 {count:,}</translation>
    </message>
    <message numerus="yes">
      <source>{count:,} test trees began as a parser's guesses, with {corrected:,} of {words:,} arcs corrected.</source>
      <translation>
        <numerusform>{count:,} 棵测试树源自句法分析器的猜测，{words:,} 条弧中改正了 {corrected:,} 条。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} trees checked.</source>
      <translation>
        <numerusform>已检查 {count:,} 棵树。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} trees of {name}</source>
      <translation>
        <numerusform>{name} 中的 {count:,} 棵依存树</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} trees reviewed from guesses</source>
      <translation>
        <numerusform>{count:,} 棵在猜测基础上审校的依存树</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} trees, perhaps guessed</source>
      <translation>
        <numerusform>{count:,} 棵依存树，可能是猜测的</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} words</source>
      <translation>
        <numerusform>{count:,} 词</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} words found.</source>
      <translation>
        <numerusform>找到 {count:,} 个词。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count:,} words so far…</source>
      <translation>
        <numerusform>目前找到 {count:,} 个词…</numerusform>
      </translation>
    </message>
    <message>
      <source>{decided:,} of {total:,} forms decided</source>
      <translation>已确定 {decided:,} / {total:,} 个词形</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} reviewed</source>
      <translation>已审校 {done:,} / {total:,}</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} short forms reviewed</source>
      <translation>已审校 {done:,} / {total:,} 个缩略语</translation>
    </message>
    <message>
      <source>{folder} holds another encoder than {name}, which is needed here. To change to it, first set up No encoder.</source>
      <translation>{folder} 中的编码器不是这里需要的 {name}。若要改用它，请先设置为“不用编码器”。</translation>
    </message>
    <message>
      <source>{form} cannot be {label} of {head}, which is {role}: move it up</source>
      <comment>engine</comment>
      <translation>{head} 是 {role}，{form} 不能做它的 {label}：请上移一层</translation>
    </message>
    <message>
      <source>{form} has a feature, or a value of one, twice: keep one</source>
      <comment>engine</comment>
      <translation>{form} 有重复的特征或特征值：请只保留一个</translation>
    </message>
    <message>
      <source>{form} has a space around its {column}, or two in a row: remove it</source>
      <comment>engine</comment>
      <translation>{form} 的 {column} 首尾有空格，或有连续两个空格：请删除</translation>
    </message>
    <message>
      <source>{form} has a space in its XPOS: remove it</source>
      <comment>engine</comment>
      <translation>{form} 的 XPOS 中有空格：请删除</translation>
    </message>
    <message>
      <source>{form} has goeswith parts that do not follow it directly: mend them</source>
      <comment>engine</comment>
      <translation>{form} 的 goeswith 部分没有紧跟其后：请修改</translation>
    </message>
    <message>
      <source>{form} has goeswith parts: give it Typo=Yes</source>
      <comment>engine</comment>
      <translation>{form} 带有 goeswith 部分：请加上 Typo=Yes</translation>
    </message>
    <message>
      <source>{form} has no head: attach it</source>
      <comment>engine</comment>
      <translation>{form} 没有中心词：请为它指定</translation>
    </message>
    <message>
      <source>{form} has no label: give it one</source>
      <comment>engine</comment>
      <translation>{form} 没有依存关系：请为它指定</translation>
    </message>
    <message>
      <source>{form} has no tag: give it one</source>
      <comment>engine</comment>
      <translation>{form} 没有词性：请为它指定</translation>
    </message>
    <message>
      <source>{form} has {item}: write SpaceAfter=No, or leave it out</source>
      <comment>engine</comment>
      <translation>{form} 带有 {item}：请写成 SpaceAfter=No，或者不写</translation>
    </message>
    <message>
      <source>{form} has {key} twice in MISC: keep one</source>
      <comment>engine</comment>
      <translation>{form} 的 MISC 中 {key} 出现了两次：请只保留一个</translation>
    </message>
    <message>
      <source>{form} is a multiword token with a space: make it separate words</source>
      <comment>engine</comment>
      <translation>{form} 是带空格的多词形符：请改为各自独立的词</translation>
    </message>
    <message>
      <source>{form} is a multiword token: annotate only its words</source>
      <comment>engine</comment>
      <translation>{form} 是多词形符：请只标注其中的词</translation>
    </message>
    <message>
      <source>{form} is a second object of {head}: move one, or label one iobj</source>
      <comment>engine</comment>
      <translation>{form} 是 {head} 的第二个宾语：请移走一个，或把其中一个标为 iobj</translation>
    </message>
    <message>
      <source>{form} is a second subject of {head}: move one, or add :outer to one</source>
      <comment>engine</comment>
      <translation>{form} 是 {head} 的第二个主语：请移走一个，或给其中一个加上 :outer</translation>
    </message>
    <message>
      <source>{form} is an empty node: give its head and label in DEPS only</source>
      <comment>engine</comment>
      <translation>{form} 是空节点：其中心词和依存关系只能写在 DEPS 中</translation>
    </message>
    <message>
      <source>{form} is an empty node: remove its SpaceAfter</source>
      <comment>engine</comment>
      <translation>{form} 是空节点：请删除其 SpaceAfter</translation>
    </message>
    <message>
      <source>{form} is goeswith: tag it X, with no lemma or features</source>
      <comment>engine</comment>
      <translation>{form} 是 goeswith：词性应标为 X，且不带词元和特征</translation>
    </message>
    <message>
      <source>{form} is inside a multiword token: remove its SpaceAfter</source>
      <comment>engine</comment>
      <translation>{form} 在多词形符内部：请删除其 SpaceAfter</translation>
    </message>
    <message>
      <source>{form} is not in Unicode's composed form (NFC): type it again</source>
      <comment>engine</comment>
      <translation>{form} 不是 Unicode 合成形式（NFC）：请重新输入</translation>
    </message>
    <message>
      <source>{form} is not joined to the enhanced graph's root: attach it in DEPS</source>
      <comment>engine</comment>
      <translation>{form} 与增强依存图的根不连通：请在 DEPS 中为它指定中心词</translation>
    </message>
    <message>
      <source>{form} is obl of the nominal {head}: label it nmod, or move it</source>
      <comment>engine</comment>
      <translation>{form} 是名词性成分 {head} 的 obl：请改标为 nmod，或移到别处</translation>
    </message>
    <message>
      <source>{form} is orphan in DEPS, where empty nodes are used: attach it to one</source>
      <comment>engine</comment>
      <translation>{form} 在 DEPS 中是 orphan，而这里使用了空节点：请把它挂到空节点上</translation>
    </message>
    <message>
      <source>{form} is {label} of a later word: make the first of them the head</source>
      <comment>engine</comment>
      <translation>{form} 是其后某个词的 {label}：请以最前面的词为中心词</translation>
    </message>
    <message>
      <source>{form} is {tag}, which does not go with {label}: change one of them</source>
      <comment>engine</comment>
      <translation>{form} 的词性是 {tag}，与 {label} 不相配：请修改其中之一</translation>
    </message>
    <message>
      <source>{form} touches its next goeswith part: merge the two words</source>
      <comment>engine</comment>
      <translation>{form} 与下一个 goeswith 部分之间没有空格：请合并这两个词</translation>
    </message>
    <message>
      <source>{form}: an enhanced dependency has no UD label; write it as 2:obj</source>
      <comment>engine</comment>
      <translation>{form}：有一条增强依存没有 UD 依存关系，请写成 2:obj 的形式</translation>
    </message>
    <message>
      <source>{form}: an enhanced dependency has no such head; name another word</source>
      <comment>engine</comment>
      <translation>{form}：有一条增强依存的中心词不存在，请另指一个词</translation>
    </message>
    <message>
      <source>{form}: give the label root to the root, and to no other word</source>
      <comment>engine</comment>
      <translation>{form}：依存关系 root 必须且只能用于根节点</translation>
    </message>
    <message>
      <source>{form}: in DEPS, give the label root to head 0, and to no other</source>
      <comment>engine</comment>
      <translation>{form}：在 DEPS 中，root 必须且只能用于中心词 0</translation>
    </message>
    <message>
      <source>{form}: sort the enhanced dependencies, once each, as 2:obj|5:obj</source>
      <comment>engine</comment>
      <translation>{form}：增强依存应排序且不重复，如 2:obj|5:obj</translation>
    </message>
    <message>
      <source>{form}: the scheme does not list {value}; change it, or add it</source>
      <comment>engine</comment>
      <translation>{form}：标注体系中未列出 {value}，请修改，或将它加入体系</translation>
    </message>
    <message>
      <source>{form}: the scheme has no label {label}; change it, or add it</source>
      <comment>engine</comment>
      <translation>{form}：标注体系中没有依存关系 {label}，请修改，或将它加入体系</translation>
    </message>
    <message>
      <source>{form}: the scheme has no tag {tag}; change it, or add it</source>
      <comment>engine</comment>
      <translation>{form}：标注体系中没有词性 {tag}，请修改，或将它加入体系</translation>
    </message>
    <message>
      <source>{form}: write and sort the features as Case=Acc|Number=Plur</source>
      <comment>engine</comment>
      <translation>{form}：特征应写成 Case=Acc|Number=Plur 的形式并排序</translation>
    </message>
    <message>
      <source>{form}: {label} is not a UD label; choose one that is</source>
      <comment>engine</comment>
      <translation>{form}：{label} 不是 UD 的依存关系，请另选一个</translation>
    </message>
    <message>
      <source>{form}: {tag} is not a UD tag; choose one that is</source>
      <comment>engine</comment>
      <translation>{form}：{tag} 不是 UD 的词性，请另选一个</translation>
    </message>
    <message>
      <source>{here} of {size} downloaded</source>
      <translation>已下载 {here}，共 {size}</translation>
    </message>
    <message>
      <source>{job}: {stage}, about {minutes:.0f} min left</source>
      <translation>{job}：{stage}，还需约 {minutes:.0f} 分钟</translation>
    </message>
    <message>
      <source>{job}: {stage}, about {seconds:.0f} s left</source>
      <translation>{job}：{stage}，还需约 {seconds:.0f} 秒</translation>
    </message>
    <message>
      <source>{job}: {stage}…</source>
      <translation>{job}：{stage}…</translation>
    </message>
    <message>
      <source>{label} of another word</source>
      <translation>另一个词的 {label}</translation>
    </message>
    <message>
      <source>{label} of {head}</source>
      <translation>{head} 的 {label}</translation>
    </message>
    <message>
      <source>{label} of {head}. {help}</source>
      <translation>{head} 的 {label}：{help}</translation>
    </message>
    <message>
      <source>{label}, from {head} to {tag}.</source>
      <translation>{label}，从 {head} 到 {tag}。</translation>
    </message>
    <message>
      <source>{label}. {help}</source>
      <translation>{label}：{help}</translation>
    </message>
    <message>
      <source>{label}: the parser gave {guess}</source>
      <translation>{label}：分析结果为 {guess}</translation>
    </message>
    <message>
      <source>{language} PUD treebank</source>
      <translation>{language} PUD 树库</translation>
    </message>
    <message>
      <source>{language}, from {name}.</source>
      <translation>{language}，来自 {name}。</translation>
    </message>
    <message>
      <source>{name} agrees well with the projection.</source>
      <translation>{name} 与投射结果很一致。</translation>
    </message>
    <message>
      <source>{name} agrees with the projection in part.</source>
      <translation>{name} 与投射结果部分一致。</translation>
    </message>
    <message>
      <source>{name} does not seem to know this language.</source>
      <translation>{name} 似乎不懂这种语言。</translation>
    </message>
    <message>
      <source>{name} is in use now.</source>
      <translation>现已启用 {name}。</translation>
    </message>
    <message>
      <source>{name}, by Google. Licence: {licence}. Size: {amount}.</source>
      <translation>{name}，由 Google 制作。许可证：{licence}。大小：{amount}。</translation>
    </message>
    <message>
      <source>{name}. Saved when you leave the box</source>
      <translation>{name}。离开输入框时保存</translation>
    </message>
    <message>
      <source>{part}: {count:,} sentences, {words:,} words</source>
      <translation>{part}：{count:,} 句，{words:,} 词</translation>
    </message>
    <message>
      <source>{path} exists already. Open it, or choose another name.</source>
      <translation>{path} 已存在。请打开它，或另选名称。</translation>
    </message>
    <message>
      <source>{path} is ready.</source>
      <translation>{path} 已生成。</translation>
    </message>
    <message>
      <source>{reason}. Perhaps {arc}.</source>
      <translation>{reason}。也许是 {arc}。</translation>
    </message>
    <message>
      <source>{share:.0%} of {count:,}</source>
      <translation>{share:.0%}（共 {count:,}）</translation>
    </message>
    <message>
      <source>{side}, as CoNLL-U: → is a tab</source>
      <translation>{side}（CoNLL-U 格式）：→ 表示制表符</translation>
    </message>
    <message>
      <source>{size} each</source>
      <translation>每种 {size}</translation>
    </message>
    <message>
      <source>{step} (undone)</source>
      <translation>{step}（已撤销）</translation>
    </message>
    <message>
      <source>{tab} of the current sentence</source>
      <translation>当前句子的{tab}</translation>
    </message>
    <message>
      <source>{title}: saved in {folder}.</source>
      <translation>{title}：已保存到 {folder}。</translation>
    </message>
    <message>
      <source>“{job}” is still running. Your corrections are saved.</source>
      <translation>“{job}”仍在运行。您的改正已保存。</translation>
    </message>
    <message>
      <source>… A table or CoNLL-U gives each one's {0}.</source>
      <comment>engine</comment>
      <translation>… 表格或 CoNLL-U 会给出每一句的 {0}。</translation>
    </message>
    <message>
      <source>● guessed   ■ confirmed   ○ possible   × removed</source>
      <translation>● 预测   ■ 已确认   ○ 可能   × 已移除</translation>
    </message>
    <message>
      <source>北京大学, or 北大</source>
      <translation>如“北京大学”或“北大”</translation>
    </message>
  </context>
</TS>
