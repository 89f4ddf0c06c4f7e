/*!
Counts of English comparatives in:

- Project Gutenberg selections. Project Gutenberg, as selected for NLTK. Public domain.
- US inaugural addresses. C-SPAN, as collected for NLTK. Public domain.
- State of the Union addresses. The Stdlib Authors. CC0 1.0.
- The Treasury of David. C. H. Spurgeon (1885), from the CrossWire Bible Society. Public domain.
- Sentiment Polarity Dataset 2.0. Bo Pang and Lillian Lee. CC BY 4.0.
- Product Reviews, and Pros and Cons. Bing Liu. CC BY 4.0.
- Manually Annotated Sub-Corpus (MASC). Nancy Ide and the American National Corpus. Free for linguistic education, research and development.
- FrameNet 1.7. Collin F. Baker and the FrameNet project, ICSI. CC BY 3.0.

Adjectives in untagged text were recognised with lists derived from WordNet.

This software and database is being provided to you, the LICENSEE, by
Princeton University under the following license.  By obtaining, using
and/or copying this software and database, you agree that you have
read, understood, and will comply with these terms and conditions.:

Permission to use, copy, modify and distribute this software and
database and its documentation for any purpose and without fee or
royalty is hereby granted, provided that you agree to comply with
the following copyright notice and statements, including the disclaimer,
and that the same appear on ALL copies of the software, database and
documentation, including modifications that you make for internal
use or for distribution.

WordNet 3.1 Copyright 2011 by Princeton University.  All rights reserved.

THIS SOFTWARE AND DATABASE IS PROVIDED "AS IS" AND PRINCETON
UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR
IMPLIED.  BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON
UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANT-
ABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE
OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT
INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR
OTHER RIGHTS.

The name of Princeton University or Princeton may not be used in
advertising or publicity pertaining to distribution of the software
and/or database.  Title to copyright in this software, database and
any associated documentation shall at all times remain with
Princeton University and LICENSEE agrees to preserve same.

The pronunciations are from the CMU Pronouncing Dictionary.

Copyright (C) 1993-2008 Carnegie Mellon University. All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions
are met:

1. Redistributions of source code must retain the above copyright
   notice, this list of conditions and the following disclaimer.
   The contents of this file are deemed to be source code.

2. Redistributions in binary form must reproduce the above copyright
   notice, this list of conditions and the following disclaimer in
   the documentation and/or other materials provided with the
   distribution.

This work was supported in part by funding from the Defense Advanced
Research Projects Agency, the Office of Naval Research and the National
Science Foundation of the United States of America, and by member
companies of the Carnegie Mellon Sphinx Speech Consortium. We acknowledge
the contributions of many volunteers to the expansion and improvement of
this dictionary.

THIS SOFTWARE IS PROVIDED BY CARNEGIE MELLON UNIVERSITY ``AS IS'' AND
ANY EXPRESSED OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO,
THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR
PURPOSE ARE DISCLAIMED.  IN NO EVENT SHALL CARNEGIE MELLON UNIVERSITY
NOR ITS EMPLOYEES BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL,
SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT
LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE,
DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY
THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT
(INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/

// Made by scripts/comparatives/build-counts.ts. Do not edit.

export const words: string = `2173296,137878,1804142,2156342,1295093,464635,500479,3461306`;

export const table: string = `adjective,pronunciation,plain,gutenberg_er,gutenberg_more,inaugural_er,inaugural_more,sotu_er,sotu_more,spurgeon_er,spurgeon_more,movies_er,movies_more,products_er,products_more,masc_er,masc_more,framenet_er,framenet_more
great,G R EY1 T,17269,232,,54,,619,1,468,,63,,6,1,47,,327,
high,HH AY1,5333,136,,19,,309,,269,,49,,60,,56,,304,
low,L OW1,2678,137,,3,,147,,119,1,23,1,50,,76,,373,
large,L AA1 R JH,4212,68,,14,,248,,27,,40,,171,,34,,232,
old,OW1 L D,6139,36,,3,,52,,26,,103,,63,,51,,308,
small,S M AO1 L,7418,32,,5,,83,2,22,,28,,93,,27,1,233,1
strong,S T R AO1 NG,2848,90,2,15,,150,,76,5,43,1,8,,16,,91,
young,Y AH1 NG,3994,70,1,1,1,23,4,17,,101,,2,,19,2,199,1
early,ER1 L IY0,2403,14,1,4,,54,,16,,68,,7,,31,,206,
late,L EY1 T,1601,8,,2,,27,,43,,28,,2,,7,,246,
big,B IH1 G,2863,25,,4,,31,,6,,65,1,120,,20,,86,1
easy,IY1 Z IY0,6108,41,3,3,,52,2,18,6,39,1,65,,21,1,92,1
long,L AO1 NG,7402,52,,,,35,,24,1,26,,38,,15,,112,
close,K L OW1 S,1733,9,,2,,36,,6,2,18,1,1,,20,,97,1
cheap,CH IY1 P,1537,1,,,,36,,2,,8,1,71,,8,1,60,
likely,L AY1 K L IY0,905,2,16,,2,,16,,13,,19,,2,,14,1,101
wide,W AY1 D,993,16,1,4,,40,,20,,6,,8,,8,,83,
important,IH2 M P AO1 R T AH0 N T,2212,,11,,6,,90,,12,,17,,,,13,,35
deep,D IY1 P,1762,25,,5,,26,,35,3,26,,2,,10,,47,
happy,HH AE1 P IY0,1906,49,2,2,,9,,28,9,5,1,5,,5,,33,
safe,S EY1 F,1034,9,3,6,,62,2,11,4,2,,2,,10,2,27,
slow,S L OW1,1961,10,,,,5,,4,,12,,67,,5,,37,
difficult,D IH1 F AH0 K AH0 L T,1525,,6,,3,,31,,15,,13,,6,,3,,61
short,SH AO1 R T,2605,15,1,1,,14,,16,1,13,,19,,9,,49,
heavy,HH EH1 V IY0,1584,18,1,,,18,1,19,2,4,,34,1,,,24,
full,F UH1 L,4244,11,2,1,,23,5,27,11,28,1,,,1,,11,
broad,B R AO1 D,654,8,,4,,39,,10,,4,,,,7,,43,
clear,K L IH1 R,2221,21,1,,2,20,3,21,3,4,1,8,,2,,18,
fast,F AE1 S T,2237,1,1,,,16,,1,,5,,31,,1,,47,
sweet,S W IY1 T,1361,16,5,,,,,67,8,,,,,,,5,
new,N UW1,9655,7,,,,5,7,,,11,,45,,6,,18,
wise,W AY1 Z,1264,22,3,1,,11,1,40,3,6,,,,3,,6,
effective,IH0 F EH1 K T IH0 V,850,,,,4,,53,,,,15,,,,3,,19
weak,W IY1 K,1005,13,,3,,21,,15,1,7,,5,,3,,23,
dark,D AA1 R K,2067,22,,,,1,,5,1,19,2,4,,1,,34,1
near,N IH1 R,78,27,,,,5,,30,,,,,,,,27,
bright,B R AY1 T,1048,15,1,2,,12,,26,1,4,,7,,,,18,1
expensive,IH0 K S P EH1 N S IH0 V,1474,,,,,,7,,1,,,,60,,5,,14
interesting,IH1 N T R AH0 S T IH0 NG,1125,,7,,1,,3,,,,47,,,,6,,22
light,L AY1 T,955,10,,,,1,,15,,10,,10,,6,,34,
rich,R IH1 CH,1283,11,2,2,,10,,24,3,12,,,,2,,18,
hard,HH AA1 R D,2871,8,,,,6,,12,2,14,,5,,,,33,
loud,L AW1 D,910,11,,,,,,13,1,,,18,,3,,32,
powerful,P AW1 ER0 F AH0 L,940,,5,,2,,21,,17,,15,,4,,2,,9
tough,T AH1 F,417,3,,,,19,,,,11,,,,4,,31,
simple,S IH1 M P AH0 L,1549,6,4,,,7,4,3,3,5,,7,,6,,21,
efficient,IH0 F IH1 SH AH0 N T,356,,,,1,,43,,1,,4,,,,3,,12
free,F R IY1,3092,5,,1,1,30,7,4,1,,1,,1,1,1,9,
noble,N OW1 B AH0 L,312,12,3,2,2,2,1,31,5,1,,,,,,1,
serious,S IH1 R IY0 AH0 S,1228,,11,,,,8,,4,,16,,1,,5,,13
fair,F EH1 R,1440,13,,1,1,10,1,20,1,1,,,,,1,6,
poor,P UW1 R,4125,5,,,,9,,9,,6,,3,,,,22,
perfect,P ER0 F EH1 K T,1543,,5,,7,,24,2,11,,1,,1,,1,,1
warm,W AO1 R M,780,12,2,,,2,,5,1,1,,2,,,,26,
complex,K AA1 M P L EH0 K S,430,,,,1,,7,,1,,21,,2,,7,,11
interested,IH1 N T R AH0 S T IH0 D,522,,1,,,,2,,,,27,,,,1,,16
mighty,M AY1 T IY0,1050,24,,,,,,18,2,,,,,,,2,
fine,F AY1 N,1437,7,,1,,5,,2,,6,,2,,,,21,
quiet,K W AY1 AH0 T,1318,3,4,1,,,,1,3,5,1,9,,,,15,1
smart,S M AA1 R T,570,6,,,,13,,,,21,,,,,,3,
tall,T AO1 L,603,16,,,,,,,,2,,4,,1,,19,
sharp,SH AA1 R P,869,7,,,,1,,13,,4,,8,,,,8,
dangerous,D EY1 N JH ER0 AH0 S,659,,5,,1,,12,,6,,1,,,,2,,13
quick,K W IH1 K,989,6,,,,2,,1,,2,,1,,2,,26,
common,K AA1 M AH0 N,2014,1,6,,,,2,5,5,5,,,,,4,,11
hot,HH AA1 T,940,8,,,,1,1,11,,2,1,,,,,13,1
funny,F AH1 N IY0,1027,2,,,,,,,,33,2,,,,,,
precious,P R EH1 SH AH0 S,725,,8,,,,2,,25,,,,,,,,2
sure,SH UH1 R,3305,2,4,1,,5,,9,15,,,,,,,1,
general,JH EH1 N ER0 AH0 L,2510,,2,,,,18,,11,,1,,,,1,,3
subtle,S AH1 T AH0 L,262,4,3,,,,1,,5,3,9,,1,,2,1,6
successful,S AH0 K S EH1 S F AH0 L,954,,2,,,,8,,2,,7,,,,1,,15
thick,TH IH1 K,668,11,,,,,,1,1,3,,6,,1,,12,
true,T R UW1,3444,6,1,,,1,2,9,7,8,,,,,,1,
glorious,G L AO1 R IY0 AH0 S,738,,4,,,,3,,27,,,,,,,,
liberal,L IH1 B ER2 AH0 L,430,,1,,,,22,,2,,1,,,,1,,7
appropriate,AH0 P R OW1 P R IY0 AH0 T,627,,,,,,5,,7,,15,,1,,2,,3
bold,B OW1 L D,356,9,2,,,2,,11,3,,,,,1,,5,
concerned,K AH0 N S ER1 N D,579,,2,,,,,,3,,16,,1,,,,11
keen,K IY1 N,177,4,,,,,,4,,20,,,,,,5,
severe,S AH0 V IH1 R,482,,2,,1,1,2,3,4,,1,,,,1,,18
soft,S AA1 F T,688,6,2,,,,,8,1,,,2,,2,,12,
dear,D IH1 R,1036,13,,1,1,,,14,1,,,,,,,2,
firm,F ER1 M,512,7,,1,,5,2,7,2,2,,,,,,5,1
healthy,HH EH1 L TH IY0,335,1,1,,,8,,,2,,,,,2,1,17,
apparent,AH0 P EH1 R AH0 N T,478,,,,1,,16,,5,,6,,,,,,3
complete,K AH0 M P L IY1 T,1150,1,3,,,,15,,6,,,,,,1,1,4
strange,S T R EY1 N JH,1093,10,5,1,,,,6,2,5,,,,,,2,
valuable,V AE1 L Y AH0 B AH0 L,379,,10,,,,6,,7,,1,,,,2,,5
beautiful,B Y UW1 T AH0 F AH0 L,1406,,11,,,,2,,7,,3,,,,1,,6
cold,K OW1 L D,1233,9,1,,,,,4,,1,,,,2,,12,1
comfortable,K AH1 M F ER0 T AH0 B AH0 L,500,,5,,,,,,7,,5,,4,,3,,6
excellent,EH1 K S AH0 L AH0 N T,2350,,6,,,,,,23,,,,,,,,1
thin,TH IH1 N,680,5,,,,,,,,,1,5,,1,,18,
complicated,K AA1 M P L AH0 K EY2 T AH0 D,252,,,,,,5,,,,9,,5,,3,,7
pure,P Y UH1 R,701,8,1,,,4,,8,5,1,,,,,,1,1
attractive,AH0 T R AE1 K T IH0 V,442,,1,,,,13,,,,2,,2,,,,10
certain,S ER1 T AH0 N,2518,,5,,2,,13,,3,,,,,,1,,4
ready,R EH1 D IY0,1720,2,3,,1,1,6,4,8,,,,,,1,,2
stable,S T EY1 B AH0 L,287,,,,,,15,,3,,,,1,,2,,7
accurate,AE1 K Y ER0 AH0 T,252,,,,,,4,,,,5,,1,,1,,16
nice,N AY1 S,2051,3,2,,,,,,,6,,8,,3,,5,
pleasant,P L EH1 Z AH0 N T,622,8,4,,,1,1,,4,,1,,,,,,8
tight,T AY1 T,256,2,1,,,1,,1,,8,,1,,,,13,
useful,Y UW1 S F AH0 L,711,,2,,,,8,,4,,,,2,,2,,9
clean,K L IY1 N,794,,,,,8,,,,1,,1,,6,,10,
dumb,D AH1 M,356,,2,,,,,,,24,,,,,,,
open,OW1 P AH0 N,2579,,3,,,,6,,6,,4,,,,,,7
precise,P R IH0 S AY1 S,187,,,,1,,6,,,,2,,,,2,,15
calm,K AA1 M,389,12,1,,,,,2,,1,1,,,,,8,
cool,K UW1 L,1055,4,3,,,,,,,4,,2,1,,,11,
extensive,IH0 K S T EH1 N S IH0 V,339,,3,,,,15,,,,,,,,,,7
gentle,JH EH1 N T AH0 L,353,3,3,1,,,,5,3,1,,,,1,,7,1
recent,R IY1 S AH0 N T,1309,,,,,,7,,,,7,,2,,3,,6
sensible,S EH1 N S AH0 B AH0 L,342,,3,,,,5,,8,,,,,,,,9
wild,W AY1 L D,1021,5,,,,,,1,1,11,,,,,1,6,
worthy,W ER1 DH IY0,764,6,5,,2,,2,1,6,1,1,,,,,,1
affordable,AH0 F AO1 R D AH0 B AH0 L,368,,,,,,17,,,,1,,2,,2,,2
careful,K EH1 R F AH0 L,623,,3,,1,,5,,12,,,,,,,,3
convenient,K AH0 N V IY1 N Y AH0 N T,348,,3,,,,8,,3,,,,5,,,,5
detailed,D IH0 T EY1 L D,325,,,,,,4,,2,,4,,6,,,,8
frequent,F R IY1 K W AH0 N T,389,,1,,,,10,,5,,,,2,,,,6
satisfactory,S AE2 T AH0 S F AE1 K T R IY0,426,,1,,1,,15,,2,,,,,,2,,3
substantial,S AH0 B S T AE1 N SH AH0 L,444,,,,,,1,,3,,6,,1,,,,13
swift,S W IH1 F T,254,11,1,,,1,,7,3,,,,,,,1,
base,B EY1 S,120,6,,,,,,9,1,1,,,,,,6,
fierce,F IH1 R S,329,9,3,,,1,,3,2,1,,,,,,3,1
pleasing,P L IY1 Z IH0 NG,265,,6,,2,,4,,7,,,,,,,,4
sad,S AE1 D,706,3,1,,,1,,6,6,1,,,,1,,4,
active,AE1 K T IH0 V,581,,3,,1,,6,,5,,2,,,,,,5
exciting,IH0 K S AY1 T IH0 NG,357,,2,,,,1,,,,7,,,,,,12
honourable,AA1 N ER0 AH0 B AH0 L,184,,10,,,,,,10,,,,,,,,2
narrow,N EH1 R OW0,563,8,,,,4,,3,,,,1,,1,,4,1
natural,N AE1 CH ER0 AH0 L,1551,,6,,,,1,,10,,3,,1,,,,1
productive,P R AH0 D AH1 K T IH0 V,203,,2,,1,,15,,2,,1,,,,1,,
rapid,R AE1 P AH0 D,529,,,,2,,12,,1,,,,,,,,7
strict,S T R IH1 K T,300,1,,,,6,,2,1,1,,,,1,,10,
able,EY1 B AH0 L,2838,,1,,,,8,1,6,,,,,,,,5
advanced,AH0 D V AE1 N S T,443,,1,,1,,6,,2,,1,,6,,,,4
comprehensive,K AA2 M P R IY0 HH EH1 N S IH0 V,313,,1,,,,12,,2,,,,1,,,,5
fit,F IH1 T,269,,1,,,,,10,3,,,,,,,7,
fresh,F R EH1 SH,901,5,1,,,,,2,2,4,1,,,,,5,1
intimate,IH1 N T AH0 M AH0 T,183,,2,,,,10,,3,,1,,,,,,5
mild,M AY1 L D,211,4,1,,,3,,8,,1,,,,,,3,1
real,R IY1 L,2544,,4,,1,,3,,6,,4,,,,1,,2
realistic,R IY2 AH0 L IH1 S T IH0 K,187,,,,,,2,,,,13,,,,,,6
abundant,AH0 B AH1 N D AH0 N T,276,,8,,1,,6,,3,,,,,,,,2
adequate,AE1 D AH0 K W AH0 T,642,,,,2,,18,,,,,,,,,,
entertaining,EH2 N T ER0 T EY1 N IH0 NG,194,,,,,,,,,,12,,,,,,8
favorable,F EY1 V ER0 AH0 B AH0 L,314,,,,,,20,,,,,,,,,,
flexible,F L EH1 K S AH0 B AH0 L,123,,,,,,6,,,,1,,,,,,13
friendly,F R EH1 N D L IY0,938,,3,,2,,5,,,,,1,,1,,5,3
grand,G R AE1 N D,445,5,1,1,,1,,3,,3,,,,,,6,
impressive,IH2 M P R EH1 S IH0 V,338,,1,,,,1,,3,,9,,1,,,,5
terrible,T EH1 R AH0 B AH0 L,1061,,6,,,,1,,12,,,,,,,,1
anxious,AE1 NG K SH AH0 S,419,,8,,,,1,,4,,1,,,,,,5
black,B L AE1 K,2756,4,,,,1,,3,1,3,1,,,,1,3,2
curious,K Y UH1 R IY0 AH0 S,429,2,9,,,,,,4,,2,,,,,,2
deadly,D EH1 D L IY0,315,1,4,,,,1,1,4,1,,,,,1,1,5
intelligent,IH2 N T EH1 L AH0 JH AH0 N T,436,,,,,,2,,,,15,,,,,,2
lofty,L AO1 F T IY0,177,4,,,,1,,11,,1,,,,,,2,
necessary,N EH1 S AH0 S EH2 R IY0,2658,,4,,2,,8,,4,,,,,,,,1
obvious,AA1 B V IY0 AH0 S,724,,1,,,,6,,3,,5,,,,1,,3
secure,S IH0 K Y UH1 R,318,1,2,,,,10,,1,,,,,,,,5
smooth,S M UW1 DH,351,4,1,,,,,3,,2,,1,,,,8,
spiritual,S P IH1 R IH0 CH UW2 AH0 L,1169,,2,,,,,,16,,1,,,,,,
intense,IH2 N T EH1 N S,316,,2,,,,1,,10,,2,,,,,,3
lively,L AY1 V L IY0,236,,2,,,,,,6,4,1,,,,,2,3
modern,M AA1 D ER0 N,1092,,2,,,,3,,5,,2,,,,3,,3
pale,P EY1 L,433,3,1,,,,,,,,,,,,1,13,
profitable,P R AA1 F AH0 T AH0 B AH0 L,201,,,,,,8,,8,,1,,,,1,,
rare,R EH1 R,407,2,,,,,,3,1,1,2,,,,,8,1
sublime,S AH0 B L AY1 M,114,1,1,,,,,5,11,,,,,,,,
wonderful,W AH1 N D ER0 F AH0 L,1017,,9,,,,2,,7,,,,,,,,
consistent,K AH0 N S IH1 S T AH0 N T,352,,2,,1,,6,,3,,,,,,1,,4
distant,D IH1 S T AH0 N T,557,,1,,,,7,,3,,1,,,,1,,4
fat,F AE1 T,633,3,,,,,,5,,1,,,,1,,6,1
numerous,N UW1 M ER0 AH0 S,577,,2,,1,,6,,6,,1,,,,,,1
suitable,S UW1 T AH0 B AH0 L,456,,2,,,,1,,8,,4,,1,,,,1
thorough,TH ER1 OW0,207,,1,,,,12,,1,,,,,,1,,2
acceptable,AE0 K S EH1 P T AH0 B AH0 L,300,,1,,,,2,,6,,,,,,,,7
bulky,B AH1 L K IY0,505,,,,,1,,,,,,12,1,,,2,
dreadful,D R EH1 D F AH0 L,324,,8,,,,2,,6,,,,,,,,
durable,D UH1 R AH0 B AH0 L,680,,1,,1,,2,,2,,,,6,,,,4
effectual,,135,,1,,,,11,,4,,,,,,,,
enjoyable,EH2 N JH OY1 AH0 B AH0 L,221,,,,,,,,,,11,,,,,,5
frightening,F R AY1 T AH0 N IH0 NG,148,,,,,,,,,,9,,,,,,7
holy,HH OW1 L IY0,2187,2,1,,,,,9,3,1,,,,,,,
painful,P EY1 N F AH0 L,319,,4,,,,2,,4,,3,,,,,,3
reasonable,R IY1 Z AH0 N AH0 B AH0 L,727,,3,,,,5,,1,,2,,1,,,,4
remote,R IH0 M OW1 T,337,3,,,,1,8,1,1,,,,2,,,,
sensitive,S EH1 N S AH0 T IH0 V,280,,,,,,1,,2,,2,,1,,3,,7
solid,S AA1 L AH0 D,799,,1,,,,4,,4,2,3,,1,,,,1
sophisticated,S AH0 F IH1 S T AH0 K EY2 T IH0 D,114,,,,,,1,,,,3,,,,1,,11
bitter,B IH1 T ER0,475,1,3,,,,,1,5,,2,,,,1,,2
dense,D EH1 N S,109,1,,,,1,1,1,1,,,,,,,9,1
direct,D ER0 EH1 K T,960,,2,,1,,4,,3,,,,1,,1,,3
explicit,IH0 K S P L IH1 S AH0 T,104,,,,,,3,,,,2,,,,,,10
humble,HH AH1 M B AH0 L,402,2,,,,2,,4,4,1,,,,,,2,
inclined,IH2 N K L AY1 N D,210,,5,,,,2,,2,,2,,,,1,,3
proud,P R AW1 D,860,8,,,,1,1,2,1,2,,,,,,,
remarkable,R IH0 M AA1 R K AH0 B AH0 L,420,,2,,,,1,,10,,1,,,,,,1
striking,S T R AY1 K IH0 NG,293,,2,,2,,2,,7,,,,,,,,2
angry,AE1 NG G R IY0,707,2,5,,,,,,,1,2,,,,,3,1
cheerful,CH IH1 R F AH0 L,263,2,5,,,,,,2,,1,,,,,,4
confident,K AA1 N F AH0 D AH0 N T,371,,,,,,3,,3,,,,,,,,8
disturbing,D IH0 S T ER1 B IH0 NG,200,,1,,,,1,,,,3,,,,1,,8
dry,D R AY1,723,,,,,2,,,,4,,1,,,,7,
fortunate,F AO1 R CH AH0 N AH0 T,140,,2,,,,8,,1,,1,,,,,,2
mature,M AH0 CH UH1 R,124,,,,,,,1,,,9,,,,,2,2
miserable,M IH1 Z ER0 AH0 B AH0 L,306,,2,,,,,,8,,,,,,,,4
permanent,P ER1 M AH0 N AH0 N T,680,,1,,3,,7,,1,,,,,,,,2
practical,P R AE1 K T AH0 K AH0 L,667,,2,,,,5,,1,,3,,1,,,,2
prosperous,P R AA1 S P ER0 AH0 S,254,,,,3,,10,,,,,,,,,,1
speedy,S P IY1 D IY2,192,2,1,,,2,5,2,2,,,,,,,,
sturdy,S T ER1 D IY0,386,,,,,,,2,,,,7,3,,,2,
urgent,ER1 JH AH0 N T,251,,,,1,,8,,1,,,,,,,,4
ample,AE1 M P AH0 L,306,4,,,,1,4,1,1,,,,,,,,2
blessed,B L EH1 S T,1371,,1,,,,,,12,,,,,,,,
conspicuous,K AH0 N S P IH1 K Y UW0 AH0 S,124,,,,1,,5,,4,,1,,,,,,2
convincing,K AH0 N V IH1 N S IH0 NG,186,,,,,,,,1,,10,,,,1,,1
costly,K AA1 S T L IY0,205,,,,1,,5,,,,,2,1,,1,,3
immediate,IH2 M IY1 D IY2 AH0 T,800,,1,,2,,3,,4,,1,,,,,,2
kind,K AY1 N D,371,6,1,,,,,,,2,,,,,,4,
personal,P ER1 S IH0 N AH0 L,1380,,,,,,3,,2,,2,,1,,,,5
prone,P R OW1 N,138,,,,,,,,1,,,,2,,,,10
responsive,R IH0 S P AA1 N S IH0 V,64,,,,,,11,,,,,,,,,,2
scary,S K EH1 R IY0,213,,,,,,,,,10,1,,,,,1,1
stern,S T ER1 N,189,1,,,,,,10,1,,,,,,,1,
tender,T EH1 N D ER0,449,2,2,,,,1,3,5,,,,,,,,
vigorous,V IH1 G ER0 AH0 S,199,,1,,1,,3,,2,,,,,,1,,5
violent,V AY1 AH0 L AH0 N T,531,,3,,,,2,,2,,3,,,,2,,1
wealthy,W EH1 L TH IY0,221,,,,,3,1,4,,,,,,,,5,
accessible,AE0 K S EH1 S AH0 B AH0 L,122,,,,1,,1,,,,7,,,,,,3
afraid,AH0 F R EY1 D,930,,7,,,,,,3,,,,,,,,2
agreeable,AH0 G R IY1 AH0 B AH0 L,191,,5,,,,,,1,,2,,,,,,4
aware,AH0 W EH1 R,618,,1,,1,,,,,,1,,,,,,9
believable,B AH0 L IY1 V AH0 B AH0 L,125,,,,,,,,,,9,,,,1,,2
competitive,K AH0 M P EH1 T AH0 T IH0 V,182,,,,,,8,,,,,,,,2,,2
economical,EH2 K AH0 N AA1 M IH0 K AH0 L,141,,,,,,7,,,,,,,,,,5
energetic,EH2 N ER0 JH EH1 T IH0 K,147,,3,,,,2,,1,,,,,,,,6
essential,EH0 S EH1 N SH AH0 L,877,,1,,,,7,,2,,,,,,,,2
experienced,IH0 K S P IH1 R IY0 AH0 N S T,346,,1,,,,1,,,,2,,2,,,,6
faint,F EY1 N T,347,10,,,,,,,,,,,,,,2,
feeble,F IY1 B AH0 L,190,4,2,,,,,6,,,,,,,,,
peaceful,P IY1 S F AH0 L,456,,,,,,11,,,,,,,,1,,
plain,P L EY1 N,859,3,1,1,,2,,2,3,,,,,,,,
potent,P OW1 T AH0 N T,107,,2,,,,2,,2,,2,,,,1,,3
probable,P R AA1 B AH0 B AH0 L,234,,4,,,,,,6,,,,,,,,2
profound,P R OW0 F AW1 N D,204,2,,,,,,,3,,4,,,,,1,2
red,R EH1 D,1461,7,,,,,,,,,,,,1,,3,1
ripe,R AY1 P,123,2,,1,,,1,6,1,,,,,,,1,
thoughtful,TH AO1 T F AH0 L,136,,3,,,,2,,,,4,,,,,,3
tolerable,T AA1 L ER0 AH0 B AH0 L,62,,9,,,,1,,1,,,,,,,,1
vulnerable,V AH1 L N ER0 AH0 B AH0 L,132,,,,,,2,,,,3,,,,,,7
white,W AY1 T,2575,3,,,,,1,4,1,,1,,,,,2,
amiable,EY1 M IY0 AH0 B AH0 L,161,,4,,1,,,,4,,,,,,,,2
compact,K AA1 M P AE0 K T,1280,,1,,,,1,,,,,,7,,,,2
critical,K R IH1 T IH0 K AH0 L,432,,,,,,2,,,,1,,,,2,,6
earnest,ER1 N IH0 S T,550,,2,,,,1,,8,,,,,,,,
elaborate,IH0 L AE1 B R AH0 T,139,,2,,,,2,,2,,3,,,,,,2
equitable,EH1 K W AH0 T AH0 B AH0 L,91,,,,,,8,,,,,,,,1,,2
extended,IH0 K S T EH1 N D AH0 D,587,,,,,,11,,,,,,,,,,
formidable,F AO1 R M AH0 D AH0 B AH0 L,123,,,,,,4,,3,,1,,,,,,3
grievous,G R IY1 V AH0 S,162,,1,,,,,1,9,,,,,,,,
gross,G R OW1 S,247,4,1,1,,,,3,1,1,,,,,,,
popular,P AA1 P Y AH0 L ER0,723,,1,,,,,,,,3,,1,,,,6
reliable,R IH0 L AY1 AH0 B AH0 L,492,,,,,,2,,1,,1,,2,,,,5
robust,R OW0 B AH1 S T,96,1,1,,,,,,1,,1,,1,,1,,5
steep,S T IY1 P,220,1,,,,,,,,,,,,6,,4,
vile,V AY1 L,152,1,1,,,,,1,6,,,,,,,1,1
vital,V AY1 T AH0 L,489,,1,,1,,4,,,,1,,,,,,4
weighty,W EY1 T IY0,67,2,,,,,,2,5,,,,1,,,,1
awful,AA1 F AH0 L,522,,6,,,,,,4,,,,,,,,
clever,K L EH1 V ER0,318,5,1,,,,,,,,3,,,,,,1
desirable,D IH0 Z AY1 R AH0 B AH0 L,359,,1,,,,3,,4,,,,1,,1,,
enlightened,EH2 N L AY1 T AH0 N D,218,,,,,,2,,3,,2,,,,,,3
evident,EH1 V AH0 D AH0 N T,341,,1,,,,1,,5,,,,,,1,,2
harsh,HH AA1 R SH,179,2,,,,,1,,,2,,,,1,,4,
lenient,L IY1 N IY0 AH0 N T,33,,,,,,1,,1,,1,,,,,,7
particular,P ER0 T IH1 K Y AH0 L ER0,1562,,4,,,,4,,2,,,,,,,,
plausible,P L AO1 Z AH0 B AH0 L,64,,,,,,,,3,,4,,,,1,,2
pleased,P L IY1 Z D,685,,2,,,,,,3,,1,,2,,,,2
positive,P AA1 Z AH0 T IH0 V,430,,1,,,,,,,,3,,,,1,,5
promising,P R AA1 M AH0 S IH0 NG,136,,1,,,,5,,,,2,,,,,,2
refined,R AH0 F AY1 N D,58,,1,,,,,,4,,1,,,,2,,2
shocking,SH AA1 K IH0 NG,147,,3,,,,1,,,,,,,,2,,4
solemn,S AA1 L AH0 M,451,,3,,,,,,7,,,,,,,,
steady,S T EH1 D IY0,446,2,,,,4,1,,1,,,,,,,2,
sympathetic,S IH2 M P AH0 TH EH1 T IH0 K,168,,,,,,1,,,,5,,,,2,,2
adventurous,AE0 D V EH1 N CH ER0 AH0 S,44,,,,,,1,,,,1,,,,1,,6
aggressive,AH0 G R EH1 S IH0 V,146,,,,,,1,,,,2,,,,1,,5
ambitious,AE0 M B IH1 SH AH0 S,144,,,,1,,2,,,,,,,,,,6
blue,B L UW1,1229,4,,,,,,,,3,,,,,,1,1
brave,B R EY1 V,296,5,,,,1,,,1,,,,,,,2,
congenial,K AH0 N JH IY1 N Y AH0 L,33,,2,,1,,,,5,,,,,,,,1
constructive,K AH0 N S T R AH1 K T IH0 V,102,,,,,,6,,,,1,,,,,,2
desperate,D EH1 S P R IH0 T,345,,1,,1,,,,2,,4,,,,,,1
dramatic,D R AH0 M AE1 T IH0 K,342,,,,,,1,,,,3,,,,,,5
eager,IY1 G ER0,333,,1,,,,1,,3,,,,,,,,4
equal,IY1 K W AH0 L,1102,,6,,,,2,,1,,,,,,,,
familiar,F AH0 M IH1 L Y ER0,722,,1,,,,2,,3,,,,,,1,,2
fascinating,F AE1 S AH0 N EY2 T IH0 NG,219,,1,,,,,,,,5,,,,,,3
fervent,F ER1 V AH0 N T,100,,,,,,,,9,,,,,,,,
hopeful,HH OW1 P F AH0 L,152,,,,,,9,,,,,,,,,,
horrible,HH AO1 R AH0 B AH0 L,542,,4,,,,1,,2,,2,,,,,,
lasting,L AE1 S T IH0 NG,304,,3,,,,1,,4,,1,,,,,,
limited,L IH1 M AH0 T AH0 D,934,,,,,,3,,,,3,,,,,,3
memorable,M EH1 M ER0 AH0 B AH0 L,195,,,,,,,,,,9,,,,,,
merry,M EH1 R IY0,159,2,1,,,,,3,1,2,,,,,,,
modest,M AA1 D AH0 S T,162,,1,,,,,,1,,1,,,,1,,5
pricy,,27,,,,,,,,,,,6,,,,3,
proper,P R AA1 P ER0,1428,1,2,,,,2,,4,,,,,,,,
rational,R AE1 SH AH0 N AH0 L,159,,4,,,,3,,1,,1,,,,,,
significant,S AH0 G N IH1 F IH0 K AH0 N T,574,,,,,,1,,1,,,,,,1,,6
specific,S P AH0 S IH1 F IH0 K,560,,,,,,2,,2,,1,,,,1,,3
straight,S T R EY1 T,635,,,,,,,2,,,,,,,,7,
susceptible,S AH0 S EH1 P T AH0 B AH0 L,83,,,,,,,,1,,,,,,,,8
ugly,AH1 G L IY0,262,2,2,,,,,1,,,,1,,,,3,
willing,W IH1 L IH0 NG,696,1,1,,,,,,1,,1,,,,,,5
worried,W ER1 IY0 D,193,,,,,,,,,,,,,,,,9
worth,W ER1 TH,1024,,1,,,,,,8,,,,,,,,
advantageous,AE2 D V AH0 N T EY1 JH AH0 S,61,,1,,1,,6,,,,,,,,,,
capable,K EY1 P AH0 B AH0 L,528,,,,,,1,,2,,1,,1,,1,,2
compassionate,K AH0 M P AE1 SH AH0 N AH0 T,103,,,,,,2,,3,,,,,,,,3
conventional,K AH0 N V EH1 N SH AH0 N AH0 L,212,,1,,,,,,,,7,,,,,,
correct,K ER0 EH1 K T,481,,,,,,2,,3,,2,,,,,,1
cruel,K R UW1 AH0 L,484,,2,,,,1,,4,,,,,,,,1
diligent,D IH1 L IH0 JH AH0 N T,112,,1,,,,,,7,,,,,,,,
evil,IY1 V AH0 L,2816,,2,,,,1,,,,5,,,,,,
favourable,,84,,2,,,,,,3,,,,,,,,3
formal,F AO1 R M AH0 L,294,,1,,,,3,,,,,,,,,,4
fruitful,F R UW1 T F AH0 L,167,,1,,1,,2,,4,,,,,,,,
green,G R IY1 N,1111,2,,,,,,,,4,,,,1,,1,
hardy,HH AA1 R D IY0,86,,,1,,,,1,,,,,,,,6,
knowledgeable,N AA1 L AH0 JH AH0 B AH0 L,61,,,,,,,,,,,,,,,,8
loose,L UW1 S,449,,,,,,,,,,1,,,2,,3,2
noisy,N OY1 Z IY0,388,1,,,,,,,1,,,5,,,,1,
rewarding,R IH0 W AO1 R D IH0 NG,54,,,,,,1,,,,4,,,,1,,2
ridiculous,R IH0 D IH1 K Y AH0 L AH0 S,271,,1,,,,,,2,,4,,,,,,1
stimulating,S T IH1 M Y AH0 L EY2 T IH0 NG,92,,,,,,1,,,,2,,,,,,5
surprised,S ER0 P R AY1 Z D,378,,,,,,,,3,,1,,,,,,4
tightly,T AY1 T L IY0,20,,,,,,,,,,,,,,,,8
tolerant,T AA1 L ER0 AH0 N T,35,,,,,,1,,,,,,,,,,7
traditional,T R AH0 D IH1 SH AH0 N AH0 L,487,,,,,,1,,,,3,,,,2,,2
troublesome,T R AH1 B AH0 L S AH0 M,110,,1,,,,,,,,,,2,,,,5
united,Y UW0 N AY1 T IH0 D,528,,,,1,,6,,1,,,,,,,,
accountable,AH0 K AW1 N T AH0 B AH0 L,56,,,,,,2,,,,,,,,1,,4
boring,B AO1 R IH0 NG,363,,,,,,,,,,4,,,,2,,1
creative,K R IY0 EY1 T IH0 V,297,,,,,,2,,,,2,,1,,,,2
definite,D EH1 F AH0 N AH0 T,185,,,,,,6,,1,,,,,,,,
delicate,D EH1 L AH0 K AH0 T,277,,,,,,1,,1,,,,,,2,,3
dependent,D IH0 P EH1 N D AH0 N T,267,,1,,,,2,,2,,,,,,,,2
depressing,D IH0 P R EH1 S IH0 NG,92,,,,,,,,,,2,,,,,,5
dull,D AH1 L,400,1,,,,,,,1,1,1,,,,,3,
empty,EH1 M P T IY0,670,2,,,,,,1,,,,,,,,2,2
exact,IH0 G Z AE1 K T,349,,2,,,,1,,4,,,,,,,,
famous,F EY1 M AH0 S,489,,,,,,,,2,,2,,,,1,,2
fitting,F IH1 T IH0 NG,139,,,,,,,,5,,2,,,,,,
foolish,F UW1 L IH0 SH,395,,1,,,,1,,5,,,,,,,,
forceful,F AO1 R S F AH0 L,38,,,,,,,,,,,,,,,,7
generous,JH EH1 N ER0 AH0 S,371,,,,,,3,,,,,,,,,,4
glad,G L AE1 D,966,,2,,,,,1,2,,,,,,,1,1
handsome,HH AE1 N S AH0 M,269,5,1,,,,,,,,,,,,,,1
human,HH Y UW1 M AH0 N,2476,,3,,,,,,,,2,,,,,,2
illustrious,IH2 L AH1 S T R IY0 AH0 S,51,,1,,,,,,6,,,,,,,,
lovely,L AH1 V L IY0,333,2,2,,,,,,3,,,,,,,,
marked,M AA1 R K T,372,,,,,,3,,2,,,,,,,,2
plentiful,P L EH1 N T AH0 F AH0 L,107,,1,,,,1,,1,,,,,,,,4
prevalent,P R EH1 V AH0 L AH0 N T,41,,1,,,,,,2,,3,,,,1,,
public,P AH1 B L IH0 K,4649,,,,,,2,,2,,1,,,,,,2
relaxed,R IH0 L AE1 K S T,88,,,,,,,,,,,,,,,,7
responsible,R IY0 S P AA1 N S AH0 B AH0 L,595,,,,,,4,,,,,,,,1,,2
righteous,R AY1 CH AH0 S,1189,,5,,,,,,2,,,,,,,,
satisfying,S AE1 T IH0 S F AY2 IH0 NG,53,,,,,,,,1,,5,,,,,,1
stringent,S T R IH1 N JH AH0 N T,41,,,,1,,3,,,,,,,,1,,2
surprising,S ER0 P R AY1 Z IH0 NG,302,,2,,,,,,,,4,,,,,,1
tricky,T R IH1 K IY0,150,,,,,,,,,1,1,1,,,,1,3
visible,V IH1 Z AH0 B AH0 L,316,,2,,,,,,3,,,,1,,,,1
witty,W IH1 T IY0,132,2,,,,,,,1,2,2,,,,,,
affected,AH0 F EH1 K T IH0 D,297,,1,,,,,,5,,,,,,,,
akin,AH0 K IH1 N,49,,,,,,,,1,,4,,,,,,1
alarming,AH0 L AA1 R M IH0 NG,96,,,,,,2,,2,,,,,,,,2
amusing,AH0 M Y UW1 Z IH0 NG,224,,,,,,,,,,5,,,,,,1
annoying,AH0 N OY1 IH0 NG,372,,,,,,,,,,6,,,,,,
appealing,AH0 P IY1 L IH0 NG,113,,,,,,,,,,4,,,,,,2
apt,AE1 P T,222,1,1,,,,,,3,,1,,,,,,
available,AH0 V EY1 L AH0 B AH0 L,1166,,,,1,,4,,1,,,,,,,,
bearable,B EH1 R AH0 B AH0 L,14,,,,,,,,,,3,,,,,,3
bizarre,B AH0 Z AA1 R,144,,,,,,,,,,3,,,,1,,2
busy,B IH1 Z IY0,362,1,,,,,,1,,,,,,1,,3,
challenging,CH AE1 L AH0 N JH IH0 NG,97,,,,1,,1,,,,2,,,,,,2
coarse,K AO1 R S,69,1,,,,,,1,,1,,,,,,3,
commonplace,K AA1 M AH0 N P L EY2 S,50,,1,,,,,,,,1,,,,,,4
confusing,K AH0 N F Y UW1 Z IH0 NG,292,,,,,,,,,,4,,,,,,2
considerate,K AH0 N S IH1 D ER0 AH0 T,79,,1,,,,,,1,,,,,,,,4
convinced,K AH0 N V IH1 N S T,341,,1,,,,2,,,,3,,,,,,
decisive,D IH0 S AY1 S IH0 V,130,,1,,,,3,,,,1,,,,,,1
delightful,D IH0 L AY1 T F AH0 L,315,,1,,,,,,4,,1,,,,,,
determined,D IH0 T ER1 M AH0 N D,600,,3,,1,,,,1,,1,,,,,,
different,D IH1 F ER0 AH0 N T,2827,,1,,,,1,,1,,1,,,,,,2
dim,D IH1 M,218,1,,,,,,,1,,,,,,,4,
discerning,D IH0 S ER1 N IH0 NG,37,,,,,,,,,,1,,,,,,5
distinct,D IH0 S T IH1 NG K T,281,,,,,,2,,4,,,,,,,,
diverse,D AY0 V ER1 S,135,,,,,,3,,,,1,,,,2,,
dynamic,D AY0 N AE1 M IH0 K,134,,,,,,2,,,,,,,,,,4
emphatic,EH0 M F AE1 T IH0 K,69,,,,1,,,,5,,,,,,,,
enlarged,EH2 N L AA1 R JH D,176,,,,,,5,,1,,,,,,,,
excited,IH0 K S AY1 T AH0 D,242,,,,,,,,2,,,,1,,,,3
expressive,IH0 K S P R EH1 S IH0 V,113,,2,,,,1,,2,,1,,,,,,
fearful,F IH1 R F AH0 L,207,,3,,,,,,3,,,,,,,,
fond,F AA1 N D,256,2,1,,,,,1,1,1,,,,,,,
forcible,F AO1 R S AH0 B AH0 L,56,,2,,,,,,4,,,,,,,,
foul,F AW1 L,204,,,,,,1,3,1,,1,,,,,,
fragile,F R AE1 JH AH0 L,234,,,,,,,,2,,,,2,,,,2
frightened,F R AY1 T AH0 N D,229,,3,,,,,,,,,,,,,,3
grave,G R EY1 V,600,1,1,1,,2,,,,,,,,,,1,
intolerable,IH2 N T AA1 L ER0 AH0 B AH0 L,90,,3,,,,,,2,,,,,,,,1
intriguing,IH2 N T R IY1 G IH0 NG,129,,,,,,,,,,3,,,,,,3
intuitive,IH2 N T UW1 AH0 T IH0 V,155,,,,,,,,,,,,5,,,,1
lean,L IY1 N,93,1,,,,2,,1,,,,,,,,2,
manageable,M AE1 N IH0 JH AH0 B AH0 L,15,,,,,,2,,1,,,,,,,,3
meaningful,M IY1 N IH0 NG F AH0 L,78,,,,,,,,,,3,,,,1,,2
needed,N IY1 D AH0 D,797,,1,,,,2,,3,,,,,,,,
offensive,AH0 F EH1 N S IH0 V,261,,1,,,,,,,,2,,,,,,3
original,ER0 IH1 JH AH0 N AH0 L,1593,,,,,,,,,,6,,,,,,
perilous,P EH1 R AH0 L AH0 S,49,,2,,,,1,,2,,,,,,,,1
pressing,P R EH1 S IH0 NG,94,,1,,,,1,,1,,,,,,,,3
pretty,P R IH1 T IY0,1307,4,,,,,,,,,,1,,,,1,
private,P R AY1 V AH0 T,1596,,1,,,,,,3,,,,,,,,2
pronounced,P R AH0 N AW1 N S T,136,,,,,,,,,,1,,,,2,,3
respectable,R IH0 S P EH1 K T AH0 B AH0 L,160,,3,,,,,,,,2,,,,,,1
rough,R AH1 F,288,,,,,,,2,,,,,,,,4,
rude,R UW1 D,164,2,,,,,,3,,,1,,,,,,
sexy,S EH1 K S IY0,167,,,,,,,,,2,,1,,,,3,
silly,S IH1 L IY0,308,1,,,,,,,,2,3,,,,,,
sleek,S L IY1 K,378,,,,,,,,,,,6,,,,,
slim,S L IH1 M,244,,,,,,,,,,,2,,,,4,
tiny,T AY1 N IY0,755,,,,,,,,,2,,1,,,,3,
traumatic,T R AO0 M AE1 T IH0 K,60,,,,,,,,,,1,,,,,,5
unpleasant,AH0 N P L EH1 Z AH0 N T,204,,1,,,,1,,,,1,,,,,,3
vast,V AE1 S T,882,1,,,,1,,1,2,,,,,,,1,
wet,W EH1 T,386,,,,,,,,,,,,,,,6,
alive,AH0 L AY1 V,678,,1,,,,1,,1,,1,,,,,,1
amazing,AH0 M EY1 Z IH0 NG,514,,,,,,,,1,,2,,,,,,2
american,AH0 M EH1 R AH0 K AH0 N,1388,,,,2,,3,,,,,,,,,,
ancient,EY1 N CH AH0 N T,787,,1,,,,,,2,,,,,,,,2
animated,AE1 N AH0 M EY2 T IH0 D,240,,2,,,,,,1,,1,,,,,,1
astonished,AH0 S T AA1 N IH0 SH T,150,,4,,,,,,,,,,,,,,1
circumspect,S ER1 K AH0 M S P EH2 K T,16,,,,,,,,2,,,,,,,,3
conservative,K AH0 N S ER1 V AH0 T IH0 V,203,,,,,,1,,,,1,,,,,,3
cordial,K AO1 R JH AH0 L,162,,1,,,,,,,,,,,,,,4
creepy,K R IY1 P IY0,95,,,,,,,,,4,1,,,,,,
crude,K R UW1 D,103,,,,,1,,,,1,,,,,,3,
cumbersome,K AH1 M B ER0 S AH0 M,70,,,,,,1,,,,,,3,,,,1
dead,D EH1 D,2112,,,,,,,,2,,,,,,1,,2
delicious,D IH0 L IH1 SH AH0 S,176,,3,,,,,,1,,,,,,,,1
demanding,D IH0 M AE1 N D IH0 NG,65,,,,,,1,,,,,,,,,,4
depressed,D IH0 P R EH1 S T,162,,,,,,,,,,1,,,,,,4
destructive,D IH0 S T R AH1 K T IH0 V,153,,,,1,,1,,3,,,,,,,,
dirty,D ER1 T IY0,268,,,,,3,,,,1,,,,,,1,
economic,EH2 K AH0 N AA1 M IH0 K,1574,,,,,,2,,,,,,,,,,3
enthusiastic,IH0 N TH UW2 Z IY0 AE1 S T IH0 K,88,,,,,,,,2,,2,,,,,,1
gay,G EY1,281,2,2,,,,,1,,,,,,,,,
gracious,G R EY1 SH AH0 S,616,,1,,,,,,2,,,,,,,,2
grateful,G R EY1 T F AH0 L,349,,2,,,,1,,1,,1,,,,,,
hopeless,HH OW1 P L AH0 S,138,,3,,,,,,1,,1,,,,,,
impossible,IH2 M P AA1 S AH0 B AH0 L,983,,1,,,,2,,,,1,,,,,,1
impressed,IH2 M P R EH1 S T,74,,,,,,,,,,2,,1,,,,2
involved,IH2 N V AA1 L V D,559,,1,,,,1,,,,2,,1,,,,
kindly,K AY1 N D L IY0,175,1,2,,,1,,,1,,,,,,,,
lucky,L AH1 K IY0,274,1,2,,,,,,,,,,,,,2,
lucrative,L UW1 K R AH0 T IH0 V,27,,,,,,,,,,2,,,,,,3
mad,M AE1 D,481,4,,,,,,,,,,,,,,1,
marvellous,M AA1 R V AH0 L AH0 S,251,,,,,,,,4,,,,,,,,1
mean,M IY1 N,259,1,,,,,,3,,,,,,,,1,
menacing,M EH1 N AH0 S IH0 NG,83,,,,,,2,,,,2,,,,,,1
merciful,M ER1 S IH0 F AH0 L,301,,,,,,,,5,,,,,,,,
nasty,N AE1 S T IY0,134,,,,,,,,,2,1,,,,,2,
neat,N IY1 T,243,,1,,,,,,,1,,,,,,3,
nervous,N ER1 V AH0 S,304,,,,,,,,,,,,,,,,5
obscure,AH0 B S K Y UH1 R,161,,,,,,,,1,,1,,,,,,3
palatable,P AE1 L AH0 T AH0 B AH0 L,17,,,,,,,,,,3,,,,,,2
pathetic,P AH0 TH EH1 T IH0 K,191,,,,,,,,,,4,,,,,,1
pleasurable,P L EH1 ZH ER0 AH0 B AH0 L,42,,,,,,,,1,,,,,,2,,2
proficient,P R AA0 F IH1 SH AH0 N T,33,,,,,,,,,,1,,,,,,4
progressive,P R AH0 G R EH1 S IH0 V,151,,,,,,3,,,,,,,,1,,1
radical,R AE1 D AH0 K AH0 L,195,,,,,,2,,,,1,,,,,,2
regular,R EH1 G Y AH0 L ER0,619,,,,,,1,,1,,,,,,1,,2
reminiscent,R EH2 M AH0 N IH1 S AH0 N T,85,,,,,,,,,,4,,,,,,1
resistant,R IH0 Z IH1 S T AH0 N T,39,,,,,,,,,,,,,,2,,3
resolute,R EH1 Z AH0 L UW2 T,74,,1,,,,,,4,,,,,,,,
rigid,R IH1 JH AH0 D,145,,1,,,,4,,,,,,,,,,
rigorous,R IH1 G ER0 AH0 S,49,,,,,,4,,,,,,,,,,1
romantic,R OW0 M AE1 N T IH0 K,354,,1,,,,,,,,2,,,,,,2
savage,S AE1 V AH0 JH,223,,2,,,,,,,,1,,,,,,2
scarce,S K EH1 R S,74,,1,,,,,1,,,,,,,,1,2
sick,S IH1 K,675,,,,,,,1,2,1,,,,,,1,
slight,S L AY1 T,313,3,,,,,,1,,,,,,,,1,
sober,S OW1 B ER0,117,,1,,,,,,2,,,,,,1,,1
special,S P EH1 SH AH0 L,2414,,1,,,,1,,2,,1,,,,,,
spectacular,S P EH0 K T AE1 K Y AH0 L ER0,167,,,,,,2,,,,1,,,,1,,1
splendid,S P L EH1 N D IH0 D,225,,,,,,2,,1,,1,,,,,,1
suited,S UW1 T IH0 D,100,,1,,,,,,1,,3,,,,,,
unusual,AH0 N Y UW1 ZH UW2 AH0 L,337,,,,1,,,,,,1,,,,2,,1
upright,AH0 P R AY1 T,406,,2,,,,,,,,,,,,,,3
usual,Y UW1 ZH AH0 W AH0 L,837,,,,,,,,3,,,,,,,,2
versatile,V ER1 S AH0 T AH0 L,154,,,,,,,,,,,,3,,,,2
wicked,W IH1 K AH0 D,1897,,2,,,,1,,2,,,,,,,,
abominable,AH0 B AA1 M AH0 N AH0 B AH0 L,106,,2,,,,,,2,,,,,,,,
acquainted,AH0 K W EY1 N T IH0 D,194,,2,,,,,,2,,,,,,,,
actual,AE1 K CH AH0 W AH0 L,766,,4,,,,,,,,,,,,,,
acute,AH0 K Y UW1 T,119,,1,,,,3,,,,,,,,,,
adult,AH0 D AH1 L T,132,,,,,,,,,,3,,,,,,1
artificial,AA2 R T AH0 F IH1 SH AH0 L,227,,,,,,,,2,,1,,1,,,,
assured,AH0 SH UH1 R D,354,,,,,,1,,3,,,,,,,,
astonishing,AH0 S T AA1 N IH0 SH IH0 NG,163,,,,,,,,1,,1,,,,,,2
attached,AH0 T AE1 CH T,214,,2,,,,,,1,,1,,,,,,
attentive,AH0 T EH1 N T IH0 V,87,,1,,,,,,,,,,,,,,3
blatant,B L EY1 T AH0 N T,52,,,,,,,,,,2,,,,,,2
bloody,B L AH1 D IY0,376,1,,,,,,,,1,,,,,,2,
brief,B R IY1 F,535,,,,,,,1,,2,,,,,,1,
civilized,S IH1 V AH0 L AY2 Z D,230,,1,,,,2,,,,1,,,,,,
comical,K AA1 M IH0 K AH0 L,62,,1,,,,,,,,2,,,,,,1
competent,K AA1 M P AH0 T IH0 N T,179,,,,1,,2,,,,,,,,,,1
confused,K AH0 N F Y UW1 Z D,204,,,,,,,,,,2,,1,,1,,
contemporary,K AH0 N T EH1 M P ER0 EH2 R IY0,180,,,,,,,,,,2,,,,,,2
corrupt,K ER0 AH1 P T,268,,1,,,,,,1,2,,,,,,,
crafty,K R AE1 F T IY0,72,,,,,,1,1,2,,,,,,,,
credible,K R EH1 D AH0 B AH0 L,69,,,,,,,,,,3,,,,,,1
cynical,S IH1 N IH0 K AH0 L,89,,,,,,,,,,3,,,,,,1
deliberate,D IH0 L IH1 B ER0 AH0 T,142,,,,,,2,,1,,1,,,,,,
delighted,D IH0 L AY1 T AH0 D,304,,3,,,,,,1,,,,,,,,
deplorable,D IH0 P L AO1 R AH0 B AH0 L,70,,1,,,,3,,,,,,,,,,
deserving,D IH0 Z ER1 V IH0 NG,98,,,,,,2,,,,2,,,,,,
developed,D IH0 V EH1 L AH0 P T,307,,,,,,1,,,,2,,1,,,,
devoted,D IH0 V OW1 T IH0 D,221,,2,,1,,1,,,,,,,,,,
drunk,D R AH1 NG K,269,,,,,,,,,2,,,,,,2,
elegant,EH1 L AH0 G AH0 N T,241,,2,,,,,,,,,,,,,,2
eligible,EH1 L AH0 JH AH0 B AH0 L,85,,3,,,,1,,,,,,,,,,
encouraging,EH0 N K ER1 IH0 JH IH0 NG,164,,,,,,1,,,,,,,,,,3
enduring,EH0 N D Y UH1 R IH0 NG,172,,,,1,,2,,1,,,,,,,,
engaged,EH0 N G EY1 JH D,680,,4,,,,,,,,,,,,,,
extraordinary,EH2 K S T R AH0 AO1 R D AH0 N EH2 R IY0,484,,2,,,,2,,,,,,,,,,
fatal,F EY1 T AH0 L,269,,1,,1,,1,,1,,,,,,,,
flashy,F L AE1 SH IY0,70,,,,,,,,,1,1,1,,1,,,
flat,F L AE1 T,582,1,,,,,,,,2,,,,,,1,
flattering,F L AE1 T ER0 IH0 NG,41,,1,,,,1,,,,1,,,,,,1
forthright,F AO1 R TH R AY1 T,24,,,,,,,,,,1,,,,,,3
frustrating,F R AH1 S T R EY2 T IH0 NG,92,,,,,,,,,,3,,1,,,,
fundamental,F AH2 N D AH0 M EH1 N T AH0 L,285,,,,,,3,,1,,,,,,,,
glaring,G L EH1 R IH0 NG,46,,2,,,,1,,,,1,,,,,,
gloomy,G L UW1 M IY0,116,1,,,,,,1,1,,,,,,,,1
goofy,G UW1 F IY0,82,,,,,,,,,4,,,,,,,
gratifying,G R AE1 T AH0 F AY2 IH0 NG,202,,1,,1,,1,,,,1,,,,,,
guilty,G IH1 L T IY0,618,,,,,,,,2,,,,,,,,2
heinous,HH EY1 N AH0 S,32,,,,,,1,,3,,,,,,,,
homely,HH OW1 M L IY0,31,,2,,,,,,2,,,,,,,,
humane,HH Y UW0 M EY1 N,93,,,,,,1,,,,2,,,,,,1
hungry,HH AH1 NG G R IY0,341,1,1,,,,,,,,,,,,,2,
hurtful,HH ER1 T F AH0 L,28,,,,,,1,,3,,,,,,,,
imperative,IH2 M P EH1 R AH0 T IH0 V,96,,,,1,,3,,,,,,,,,,
independent,IH2 N D IH0 P EH1 N D AH0 N T,729,,1,,1,,1,,,,1,,,,,,
indispensable,IH2 N D IH0 S P EH1 N S AH0 B AH0 L,212,,1,,1,,1,,,,,,,,,,1
individual,IH2 N D AH0 V IH1 JH AH0 W AH0 L,1146,,1,,,,1,,,,,,,,,,2
injurious,IH2 N JH UH1 R IY0 AH0 S,134,,,,,,3,,1,,,,,,,,
intricate,IH1 N T R AH0 K AH0 T,67,,,,,,1,,1,,2,,,,,,
irksome,ER1 K S AH0 M,39,,,,,,,,1,,,,,,,,3
irritating,IH1 R AH0 T EY2 T IH0 NG,130,,,,,,1,,,,,,,,,,3
joyful,JH OY1 F AH0 L,321,,,,,,,,4,,,,,,,,
leisurely,L IY1 Z ER0 L IY0,43,,,,,,,,,,1,,,,,,3
liable,L AY1 AH0 B AH0 L,157,,,,,,1,,1,,,,,,,,2
literal,L IH1 T ER0 AH0 L,104,,1,,,,,,2,,,,,,,,1
literate,L IH1 T ER0 AH0 T,14,,,,,,1,,,,2,,1,,,,
livable,L IH1 V AH0 B AH0 L,2,,,,1,,3,,,,,,,,,,
luxurious,L AH0 G ZH ER1 IY0 AH0 S,50,,2,,,,,,,,1,,,,,,1
majestic,M AH0 JH EH1 S T IH0 K,79,,,,,,,,4,,,,,,,,
meaty,M IY1 T IY0,16,,,,,,,,,4,,,,,,,
moderate,M AA1 D ER0 AH0 T,215,,1,,,,1,,,,,,,,1,,1
motivated,M OW1 T AH0 V EY2 T AH0 D,13,,,,,,,,,,,,,,,,4
mysterious,M IH0 S T IH1 R IY0 AH0 S,296,,1,,,,,,3,,,,,,,,
needful,N IY1 D F AH0 L,112,,1,,,,,,3,,,,,,,,
normal,N AO1 R M AH0 L,671,,,,,,,,,,1,,1,,1,,1
oppressive,AH0 P R EH1 S IH0 V,75,,,,,,1,,2,,,,,,,,1
ordinary,AO1 R D AH0 N EH2 R IY0,722,,1,,,,,,1,,1,,,,,,1
outrageous,AW0 T R EY1 JH AH0 S,105,,,,,,,,,,4,,,,,,
perceptive,P ER0 S EH1 P T IH0 V,39,,,,,,,,,,,,,,,,4
persistent,P ER0 S IH1 S T AH0 N T,101,,1,,,,2,,,,,,,,,,1
physical,F IH1 Z IH0 K AH0 L,590,,,,,,,,,,1,,,,,,3
poetical,P OW0 EH1 T IH0 K AH0 L,73,,2,,,,,,1,,1,,,,,,
poignant,P OY1 N Y AH0 N T,66,,,,,,,,,,2,,,,,,2
polite,P AH0 L AY1 T,136,,1,,,,,,,,,,,,,,3
political,P AH0 L IH1 T AH0 K AH0 L,1828,,,,,,1,,,,1,,,,,,2
portable,P AO1 R T AH0 B AH0 L,212,,,,,,,,,,,,1,,,,3
possible,P AA1 S AH0 B AH0 L,2672,,,,,,2,,,,1,,,,,,1
professional,P R AH0 F EH1 SH AH0 N AH0 L,459,,,,,,,,,,2,,2,,,,
prudent,P R UW1 D AH0 N T,168,,3,,,,,,,,,,,,1,,
puzzled,P AH1 Z AH0 L D,80,,4,,,,,,,,,,,,,,
relaxing,R IH0 L AE1 K S IH0 NG,49,,,,,,,,,,,,,,,,4
relevant,R EH1 L AH0 V AH0 N T,155,,,,,,,,,,1,,1,,1,,1
restricted,R IY0 S T R IH1 K T AH0 D,64,,,,,,2,,,,,,,,,,2
reticent,R EH1 T IH0 S AH0 N T,29,,,,,,,,,,,,,,,,4
risky,R IH1 S K IY0,63,,,,,,,,,,,,,3,,1,
round,R AW1 N D,1613,2,1,,,,,,,,,,,,,1,
rugged,R AH1 G AH0 D,152,,,,,,,,,,1,,2,,1,,
sane,S EY1 N,54,3,,,,1,,,,,,,,,,,
scientific,S AY2 AH0 N T IH1 F IH0 K,449,,,,,,3,,,,,,,,1,,
secret,S IY1 K R AH0 T,1190,,2,,,,,,1,,,,,,,,1
selective,S AH0 L EH1 K T IH0 V,36,,,,,,2,,,,1,,,,,,1
sinister,S IH1 N IH0 S T ER0,101,,,,,,1,,,,1,,,,,,2
sociable,S OW1 SH AH0 B AH0 L,44,,,,,,,,,,,,,,,,4
sorrowful,S AA1 R OW0 F AH0 L,126,,1,,,,,,3,,,,,,,,
startling,S T AA1 R T L IH0 NG,107,,1,,,,,,,,,,,,,,3
superb,S UH0 P ER1 B,344,3,,,,,,,1,,,,,,,,
talented,T AE1 L AH0 N T IH0 D,183,,,,,,2,,,,2,,,,,,
valid,V AE1 L IH0 D,87,,1,,,,,,,,1,,,,,,2
varied,V EH1 R IY0 D,207,,,,,,,,1,,,,,,,,3
vehement,V IY1 AH0 M AH0 N T,61,,,,,,,,4,,,,,,,,
vivid,V IH1 V AH0 D,156,,,,,,1,,1,,1,,,,,,1
watchful,W AA1 CH F AH0 L,76,,1,,,,,,2,,,,,,1,,
weird,W IH1 R D,208,,,,,,,,,3,1,,,,,,
widespread,W AY1 D S P R EH1 D,178,,,,,,4,,,,,,,,,,
worrying,W ER1 IY0 IH0 NG,63,,,,,,,,,,,,,,,,4
worthwhile,W ER1 TH W AY1 L,79,,,,,,1,,,,2,,,,,,1
wretched,R EH1 CH IH0 D,205,,1,,,,,,2,,,,,,,,1
absolute,AE1 B S AH0 L UW2 T,362,,,,,,2,,1,,,,,,,,
absurd,AH0 B S ER1 D,190,,1,,,,,,1,,,,,,,,1
accustomed,AH0 K AH1 S T AH0 M D,128,,1,,,,,,1,,,,,,,,1
adept,AH0 D EH1 P T,44,,,,,,,,,,1,,,,,,2
admirable,AE1 D M ER0 AH0 B AH0 L,175,,1,,,,,,1,,,,,,,,1
agile,AE1 JH AH0 L,13,,,,,,1,,,,,,,,,,2
alarmed,AH0 L AA1 R M D,98,,1,,,,,,2,,,,,,,,
alert,AH0 L ER1 T,157,,,,,,1,,,,,,,,,,2
apprehensive,AE2 P R IH0 HH EH1 N S IH0 V,63,,2,,,,,,1,,,,,,,,
approachable,AH0 P R OW1 CH AH0 B AH0 L,7,,,,,,,,1,,1,,,,,,1
basic,B EY1 S IH0 K,730,,,,,,1,,,,,,,,1,,1
beneficial,B EH2 N AH0 F IH1 SH AH0 L,212,,,,,,3,,,,,,,,,,
bound,B AW1 N D,670,,,,,,,,3,,,,,,,,
broad-minded,,11,,,,,,,,,,,,,,,,3
cautious,K AO1 SH AH0 S,82,,1,,,,,,,,,,,,,,2
central,S EH1 N T R AH0 L,709,,2,,,,,,1,,,,,,,,
charming,CH AA1 R M IH0 NG,282,,,,,,,,,,2,,,,,,1
comforting,K AH1 M F ER0 T IH0 NG,101,,,,,,,,1,,,,,,,,2
commercial,K AH0 M ER1 SH AH0 L,992,,,,,,2,,,,,,,,,,1
composed,K AH0 M P OW1 Z D,263,,2,,,,,,1,,,,,,,,
comprehensible,K AA2 M P R IY0 HH EH1 N S AH0 B AH0 L,38,,,,,,,,,,,,,,,,3
concentrated,K AA1 N S AH0 N T R EY2 T IH0 D,89,,,,,,1,,,,,,,,1,,1
confirmed,K AH0 N F ER1 M D,178,,1,,,,1,,1,,,,,,,,
congruous,,6,,,,,,,,2,,,,,,,,1
conscious,K AA1 N SH AH0 S,344,,,,,,,,,,,,,,,,3
constant,K AA1 N S T AH0 N T,783,,,,,,1,,2,,,,,,,,
decent,D IY1 S AH0 N T,820,,1,,,,1,,1,,,,,,,,
diffuse,D IH0 F Y UW1 S,9,,,,,,,,,,,,,,,2,1
dignified,D IH1 G N AH0 F AY2 D,58,,2,,,,,,,,1,,,,,,
diplomatic,D IH2 P L AH0 M AE1 T IH0 K,320,,,,,,,,,,,,,,,,3
disagreeable,D IH2 S AH0 G R IY1 AH0 B AH0 L,89,,1,,,,,,1,,,,,,,,1
disappointed,D IH2 S AH0 P OY1 N T IH0 D,284,,1,,,,,,,,,,,,1,,1
disappointing,D IH2 S AH0 P OY1 N T IH0 NG,153,,,,,,,,,,3,,,,,,
dismal,D IH1 Z M AH0 L,95,,2,,,,,,,,,,,,,,1
disposed,D IH0 S P OW1 Z D,120,,2,,,,,,1,,,,,,,,
dissatisfied,D IH0 S AE1 T AH0 S F AY2 D,54,,1,,,,,,,,,,1,,,,1
distinctive,D IH0 S T IH1 NG K T IH0 V,119,,,,,,,,,,1,,,,,,2
distinguished,D IH0 S T IH1 NG G W IH0 SH T,308,,2,,1,,,,,,,,,,,,
disturbed,D IH0 S T ER1 B D,161,,2,,,,,,,,1,,,,,,
drastic,D R AE1 S T IH0 K,54,,,,,,2,,,,1,,,,,,
due,D UW1,1686,,1,,,,1,,1,,,,,,,,
eminent,EH1 M AH0 N AH0 N T,134,,,,,,,,3,,,,,,,,
emotional,IH0 M OW1 SH AH0 N AH0 L,352,,,,,,,,,,3,,,,,,
especial,AH0 S P EH1 SH AH0 L,101,,,,,,1,,2,,,,,,,,
exalted,IH0 G Z AO1 L T IH0 D,281,,,,,,,,3,,,,,,,,
exotic,IH0 G Z AA1 T IH0 K,86,,,,,,,,,,2,,,,1,,
exposed,IH0 K S P OW1 Z D,258,,,,,,2,,,,,,,,,,1
exquisite,EH1 K S K W AH0 Z AH0 T,103,,1,,,,,,2,,,,,,,,
extreme,EH0 K S T R IY1 M,431,,,,,,1,,,,,,,,,,2
faithful,F EY1 TH F AH0 L,783,,,,,,1,,2,,,,,,,,
fashionable,F AE1 SH AH0 N AH0 B AH0 L,82,,1,,,,,,,,,,,,,,2
frail,F R EY1 L,77,,,,,,,,3,,,,,,,,
french,F R EH1 N CH,783,,,,,,,,,,,,,,,,3
genial,JH IY1 N Y AH0 L,58,,,,,,1,,,,1,,,,1,,
genuine,JH EH1 N Y AH0 W AH0 N,331,,1,,,,,,,,1,,,,,,1
godly,G AA1 D L IY0,581,,,,,,,,3,,,,,,,,
graphic,G R AE1 F IH0 K,132,,,,,,,,,,3,,,,,,
greedy,G R IY1 D IY0,79,,,,,,,,2,1,,,,,,,
gritty,G R IH1 T IY0,44,,,,,,,,,3,,,,,,,
grumpy,G R AH1 M P IY0,19,,,,,,,,,3,,,,,,,
harrowing,HH EH1 R OW0 IH0 NG,28,,,,,,,,,,3,,,,,,
heard,HH ER1 D,468,,2,,,,,,1,,,,,,,,
hideous,HH IH1 D IY0 AH0 S,99,,2,,,,,,1,,,,,,,,
honest,AA1 N AH0 S T,602,,,,,,2,,1,,,,,,,,
hurt,HH ER1 T,60,,3,,,,,,,,,,,,,,
idiotic,IH2 D IY0 AA1 T IH0 K,71,,1,,,,,,,,2,,,,,,
ignoble,IH2 G N OW1 B AH0 L,12,,,,,,,,3,,,,,,,,
imaginative,IH2 M AE1 JH AH0 N AH0 T IH0 V,69,,,,,,1,,,,,,,,1,,1
imminent,IH1 M AH0 N AH0 N T,94,,,,1,,,,1,,1,,,,,,
impatient,IH2 M P EY1 SH AH0 N T,135,,2,,,,,,1,,,,,,,,
inappropriate,IH2 N AH0 P R OW1 P R IY0 IH0 T,67,,,,,,,,1,,2,,,,,,
indifferent,IH2 N D IH1 F R AH0 N T,166,,2,,,,,,,,,,,,1,,
indisposed,,14,,2,,,,,,1,,,,,,,,
indulgent,IH2 N D AH1 L JH AH0 N T,50,,1,,,,,,1,,,,,,,,1
inexcusable,IH2 N IH0 K S K Y UW1 Z AH0 B AH0 L,33,,,,,,,,3,,,,,,,,
influential,IH2 N F L UW0 EH1 N SH AH0 L,67,,1,,,,,,1,,,,,,1,,
innovative,IH1 N AH0 V EY2 T IH0 V,85,,,,,,2,,,,1,,,,,,
integrated,IH1 N T AH0 G R EY2 T AH0 D,92,,,,,,1,,,,,,,,,,2
intellectual,IH2 N T AH0 L EH1 K CH UW0 AH0 L,226,,,,1,,,,,,2,,,,,,
intelligible,IH2 N T EH1 L AH0 JH AH0 B AH0 L,59,,,,,,,,,,,,,,,,3
intensive,IH2 N T EH1 N S IH0 V,76,,,,,,2,,,,,,,,1,,
inventive,IH2 N V EH1 N T IH0 V,65,,,,,,,,,,2,,,,,,1
invigorating,IH2 N V IH1 G ER0 EY2 T IH0 NG,35,,,,,,,,,,2,,,,,,1
inward,IH1 N W ER0 D,314,,,,,,,,3,,,,,,,,
isolated,AY1 S AH0 L EY2 T AH0 D,157,,,,,,2,,,,,,,,,,1
jealous,JH EH1 L AH0 S,181,,1,,,,,,2,,,,,,,,
joyous,JH OY1 AH0 S,94,,,,,,,,3,,,,,,,,
learned,L ER1 N D,474,,,,,,,,2,,1,,,,,,
literary,L IH1 T ER0 EH2 R IY0,149,,1,,,,,,,,,,,,,,2
lowly,L OW1 L IY0,99,,,,,,,1,2,,,,,,,,
ludicrous,L UW1 D AH0 K R AH0 S,77,,,,,,,,,,2,,,,,,1
manifest,M AE1 N AH0 F EH2 S T,152,,,,,,2,,1,,,,,,,,
manly,M AE1 N L IY0,61,,1,1,,,,,1,,,,,,,,
melancholy,M EH1 L AH0 N K AA2 L IY0,152,,2,,,,,,1,,,,,,,,
mellow,M EH1 L OW0,19,2,,,,,,,1,,,,,,,,
mindful,M AY1 N D F AH0 L,88,,1,,,,,,2,,,,,,,,
minute,M IH1 N AH0 T,145,2,,,,,1,,,,,,,,,,
monstrous,M AA1 N S T R AH0 S,110,,1,,,,,,2,,,,,,,,
naked,N EY1 K AH0 D,438,,1,,,,,,,,,,,,,,2
national,N AE1 SH AH0 N AH0 L,2813,,,,1,,1,,,,,,,,,,1
nuclear,N UW1 K L IY0 ER0,1128,,,,,,,,,,1,,,,,,2
observant,AH0 B Z ER1 V AH0 N T,27,,,,,,,,1,,1,,,,,,1
odd,AA1 D,394,1,,,,,,,,1,,,,,,1,
ominous,AA1 M AH0 N AH0 S,75,,,,,,,,,,1,,,,,,2
optimistic,AA2 P T AH0 M IH1 S T IH0 K,54,,,,,,1,,,,,,,,1,,1
ornate,AO0 R N EY1 T,25,,,,,,,,1,,,,,,2,,
peculiar,P AH0 K Y UW1 L Y ER0,598,,1,,,,,,2,,,,,,,,
pernicious,P ER0 N IH1 SH AH0 S,35,,1,,,,1,,1,,,,,,,,
philosophical,F IH2 L AH0 S AA1 F IH0 K AH0 L,76,,,,,,,,,,2,,,,,,1
pink,P IH1 NG K,327,,,,,,,,,,,,,,,2,1
pitiable,P IH1 T IY0 AH0 B AH0 L,18,,2,,,,,,1,,,,,,,,
pliable,P L AY1 AH0 B AH0 L,14,,1,,,,,,,,,,,,,,2
polished,P AA1 L IH0 SH T,109,,,,,,,,,,2,,,,,,1
predictable,P R IH0 D IH1 K T AH0 B AH0 L,234,,,,,,,,,,1,,,,,,2
prepared,P R IY0 P EH1 R D,704,,,,,,,,2,,,,,,,,1
pricey,P R AY1 S IY0,321,,,,,,,,,,,,3,,,,
prominent,P R AA1 M AH0 N AH0 N T,162,,,,,,,,2,,,,,,,,1
qualified,K W AA1 L AH0 F AY2 D,111,,,,,,,,,,1,,,,,,2
queer,K W IH1 R,108,2,1,,,,,,,,,,,,,,
questionable,K W EH1 S CH AH0 N AH0 B AH0 L,97,,,,,,,,,,2,,,,,,1
reassuring,R IY2 AH0 SH UH1 R IH0 NG,61,,,,,,,,,,,,,,,,3
rebellious,R IH0 B EH1 L Y AH0 S,158,,,,,,,,1,,2,,,,,,
restrained,R IY0 S T R EY1 N D,91,,,,,,,,,,3,,,,,,
royal,R OY1 AH0 L,671,,,,,,,,1,,,,,,,,2
sacred,S EY1 K R AH0 D,623,,1,,,,,,2,,,,,,,,
sensational,S EH0 N S EY1 SH AH0 N AH0 L,56,,1,,,,,,,,,,,,,,2
shallow,SH AE1 L OW0,230,,,,,,,,,,,,,,,3,
similar,S IH1 M AH0 L ER0,1287,,,,,,,,,,,,,,,,3
singular,S IH1 NG G Y AH0 L ER0,227,,1,,,,1,,1,,,,,,,,
social,S OW1 SH AH0 L,1457,,,,,,1,,,,,,,,,,2
soothing,S UW1 DH IH0 NG,81,,1,,,,,,,,,,,,,,2
sore,S AO1 R,306,1,,,,,,2,,,,,,,,,
sorry,S AA1 R IY0,595,,1,,,,,,,1,,,,,,1,
sparse,S P AA1 R S,29,,,,,,,,,,,,,,,1,2
specialized,S P EH1 SH AH0 L AY2 Z D,30,,,,,,,,,,,,,,1,,2
spirited,S P IH1 R IH0 T IH0 D,51,,1,,,,1,,1,,,,,,,,
stiff,S T IH1 F,163,,,,,1,,,,,,,,,,2,
straightforward,S T R EY1 T F AO1 R W ER0 D,112,,,,,,,,,,1,,,,,,2
stupid,S T UW1 P AH0 D,485,,,,,,,,1,1,1,,,,,,
subdued,S AH0 B D UW1 D,138,,1,,,,,,,,2,,,,,,
subject,S AH0 B JH EH1 K T,497,,,,,,1,,2,,,,,,,,
sudden,S AH1 D AH0 N,675,,2,,,,1,,,,,,,,,,
suspenseful,S AH0 S P EH1 N S F AH0 L,66,,,,,,,,,,2,,,,,,1
suspicious,S AH0 S P IH1 SH AH0 S,246,,,,,,,,,,1,,,,,,2
tedious,T IY1 D IY0 AH0 S,133,,,,,,,,,,,,,,,,3
terrifying,T EH1 R AH0 F AY2 IH0 NG,98,,,,,,,,,,2,,,,,,1
threatening,TH R EH1 T AH0 N IH0 NG,101,,,,,,1,,,,1,,,,,,1
tired,T AY1 ER0 D,402,,1,,,,,,,,1,,,,,,1
troubled,T R AH1 B AH0 L D,399,,,,,,,,2,,1,,,,,,
trying,T R AY1 IH0 NG,390,,1,,,,1,,,,,,,,,,1
uncertain,AH0 N S ER1 T AH0 N,228,,1,,,,,,2,,,,,,,,
uncomfortable,AH0 N K AH1 M F ER0 T AH0 B AH0 L,156,,,,,,,,,,2,,,,,,1
unique,Y UW0 N IY1 K,355,,,,,,,,,,3,,,,,,
unkind,AH0 N K AY1 N D,79,,1,,,,,,,,,,,,,,2
unlikely,AH0 N L AY1 K L IY0,238,,,,,,,,1,,2,,,,,,
unwise,AH0 N W AY1 Z,85,1,,,,,2,,,,,,,,,,
used,Y UW1 Z D,963,,,,,,,,1,,,,,,,,2
vague,V EY1 G,148,1,,,,,,1,,,,,,,,,1
vicious,V IH1 SH AH0 S,137,,,,,,,,1,,1,,,,,,1
welcome,W EH1 L K AH0 M,191,,1,,,,,,1,,1,,,,,,
wondrous,W AH1 N D R AH0 S,206,,1,,,,,,2,,,,,,,,
wrong,R AO1 NG,1488,,,,,,,,,,2,,,,,,1
yellow,Y EH1 L OW0,428,1,1,,,,,1,,,,,,,,,
zany,Z EY1 N IY0,25,,,,,,,,,1,2,,,,,,
zealous,Z EH1 L AH0 S,78,,,,,,,,3,,,,,,,,
abounding,AH0 B AW1 N D IH0 NG,61,,,,,,,,2,,,,,,,,
absorbing,AH0 B Z AO1 R B IH0 NG,45,,,,,,,,,,,,,,,,2
adapted,AH0 D AE1 P T IH0 D,194,,1,,,,,,1,,,,,,,,
adorned,AH0 D AO1 R N D,65,,1,,,,,,1,,,,,,,,
advisable,AH0 D V AY1 Z AH0 B AH0 L,105,,2,,,,,,,,,,,,,,
alike,AH0 L AY1 K,405,,1,,,,,,1,,,,,,,,
amazed,AH0 M EY1 Z D,120,,1,,,,,,,,1,,,,,,
ambiguous,AE0 M B IH1 G Y UW0 AH0 S,70,,,,,,,,,,1,,,,,,1
analytical,AE2 N AH0 L IH1 T IH0 K AH0 L,30,,,,,,,,,,,,,,,,2
angelic,AE2 N JH EH1 L IH0 K,30,,,,,,,,,,,,,,,,2
angular,AE1 NG G Y AH0 L ER0,30,,1,,,,,,,,,,,,,,1
appalled,AH0 P AO1 L D,13,,1,,,,,,,,1,,,,,,
appalling,AH0 P AO1 L IH0 NG,159,,,,,,,,1,,,,,,,,1
arduous,AA1 R JH UW0 AH0 S,81,,,,,,,,,,,,,,,,2
arrogant,EH1 R AH0 G AH0 N T,86,,1,,,,,,,,,,,,,,1
ashamed,AH0 SH EY1 M D,525,,1,,,,,,1,,,,,,,,
assertive,AH0 S ER1 T IH0 V,16,,,,,,,,,,1,,,,,,1
atrocious,AH0 T R OW1 SH AH0 S,45,,,,,,1,,,,1,,,,,,
auspicious,AA0 S P IH1 SH AH0 S,26,,,,,,2,,,,,,,,,,
austere,AO0 S T IH1 R,40,,1,,,,,,,,,,,,,,1
authentic,AH0 TH EH1 N T IH0 K,93,,,,,,,,,,1,,,,,,1
awake,AH0 W EY1 K,345,,,,,,,,2,,,,,,,,
awkward,AA1 K W ER0 D,274,,,,,,,,,,,,,,,,2
baffling,B AE1 F AH0 L IH0 NG,35,,1,,,,,,,,,,,,,,1
balanced,B AE1 L AH0 N S T,168,,,,,,,,,,,,,,,,2
balmy,B AA1 M IY0,14,1,,,,,,,1,,,,,,,,
batty,B AE1 T IY0,2,,,,,,,,,,,,,,,2,
bleak,B L IY1 K,107,,,,,,,,,,1,,,,,1,
blind,B L AY1 N D,491,1,,,,,,,,,,,,,,,1
blunt,B L AH1 N T,77,,,,,,,,,,,,,,,2,
brilliant,B R IH1 L Y AH0 N T,400,,1,,,,1,,,,,,,,,,
brisk,B R IH1 S K,52,,,,,,,,,,,,,,,2,
british,B R IH1 T IH0 SH,1151,,,,,,,,,,1,,,,,,1
brutish,B R UW1 T IH0 SH,55,,1,,,,,,1,,,,,,,,
buoyant,B OY1 AH0 N T,17,,1,,,,,,,,,,,,,,1
captivating,K AE1 P T IH0 V EY2 T IH0 NG,38,,,,,,,,,,1,,,,,,1
careless,K EH1 R L AH0 S,150,,1,,,,,,1,,,,,,,,
casual,K AE1 ZH AH0 W AH0 L,138,,,,,,,,,,,,1,,,,1
characteristic,K EH2 R AH0 K T ER0 IH1 S T IH0 K,176,,1,,,,,,,,,,,,,,1
charitable,CH AE1 R AH0 T AH0 B AH0 L,62,,1,,,,,,1,,,,,,,,
cheering,CH IH1 R IH0 NG,46,,,,,,,,2,,,,,,,,
chilly,CH IH1 L IY0,21,,,,,,,,,,,,,,,2,
choice,CH OY1 S,116,,,,,,,1,1,,,,,,,,
cogent,K OW1 JH AH0 N T,14,,2,,,,,,,,,,,,,,
cohesive,K OW0 HH IY1 S IH0 V,22,,,,,,1,,,,,,,,,,1
comic,K AA1 M IH0 K,434,,,,,,,,,,2,,,,,,
commanding,K AH0 M AE1 N D IH0 NG,74,,,,,,2,,,,,,,,,,
commendable,K AH0 M EH1 N D AH0 B AH0 L,67,,,,,,,,2,,,,,,,,
committed,K AH0 M IH1 T IH0 D,581,,,,1,,1,,,,,,,,,,
compelling,K AH0 M P EH1 L IH0 NG,74,,,,,,,,,,2,,,,,,
compendious,,2,,,,,,,,2,,,,,,,,
concise,K AH0 N S AY1 S,15,,2,,,,,,,,,,,,,,
concrete,K AH0 N K R IY1 T,141,,,,,,,,,,,,,,,,2
conducive,K AH0 N D UW1 S IH0 V,24,,,,,,2,,,,,,,,,,
confiding,K AH0 N F AY1 D IH0 NG,26,,,,,,,,2,,,,,,,,
considerable,K AH0 N S IH1 D ER0 AH0 B AH0 L,697,,1,,,,1,,,,,,,,,,
considered,K AH0 N S IH1 D ER0 D,344,,,,,,,,1,,,,,,,,1
consolatory,,14,,,,,,,,2,,,,,,,,
contemptible,K AH0 N T EH1 M P T AH0 B AH0 L,38,,1,,,,,,1,,,,,,,,
conversant,K AH0 N V ER1 S AH0 N T,27,,1,,,,,,,,,,,,,,1
cost-effective,,11,,,,,,,,,,,,1,,,,1
creditable,K R EH1 D AH0 T AH0 B AH0 L,43,,1,,,,,,,,,,,,,,1
cross,K R AO1 S,106,1,,,,,,,,,,,,,,1,
crucial,K R UW1 SH AH0 L,227,,,,,,1,,,,,,,,,,1
crusty,K R AH1 S T IY0,22,,,,,,,,,1,,,,,,1,
cunning,K AH1 N IH0 NG,216,,,,,,,,2,,,,,,,,
dainty,D EY1 N T IY0,40,1,,,,,,,,,,,,,,1,
damaging,D AE1 M IH0 JH IH0 NG,46,,,,,,,,,,,,,,,,2
decided,D IH2 S AY1 D IH0 D,102,,2,,,,,,,,,,,,,,
delusive,,14,,1,,,,1,,,,,,,,,,
democratic,D EH2 M AH0 K R AE1 T IH0 K,313,,,,1,,,,,,,,,,,,1
dependable,D IH0 P EH1 N D AH0 B AH0 L,96,,,,,,1,,,,1,,,,,,
detestable,,48,,2,,,,,,,,,,,,,,
devastating,D EH1 V AH0 S T EY2 T IH0 NG,84,,,,,,1,,,,,,,,,,1
devious,D IY1 V IY0 AH0 S,21,,,,,,,,,,1,,,,,,1
devout,D IH0 V AW1 T,159,,,,,,,,2,,,,,,,,
diffused,D IH0 F Y UW1 Z D,39,,,,,,1,,,,,,,,,,1
dire,D AY1 R,88,,,,,,,1,,,1,,,,,,
disastrous,D IH0 Z AE1 S T R AH0 S,113,,,,,,1,,,,,,,,,,1
disgraceful,D IH0 S G R EY1 S F AH0 L,39,,,,,,,,,,,,1,,,,1
disgusting,D IH0 S G AH1 S T IH0 NG,54,,,,,,,,,,1,,,,,,1
dissimilar,D IH0 S IH1 M AH0 L ER0,54,,,,,,,,,,1,,,,1,,
distressed,D IH0 S T R EH1 S T,131,,,,,,,,2,,,,,,,,
distressing,D IH0 S T R EH1 S IH0 NG,83,,,,,,,,,,,,,,,,2
divine,D IH0 V AY1 N,1706,,1,,,,,,1,,,,,,,,
dominant,D AA1 M AH0 N AH0 N T,102,,,,,,,,,,,,,,2,,
doubtful,D AW1 T F AH0 L,186,,1,,,,,,,,,,,,,,1
down-to-earth,,12,,,,,,,,,,2,,,,,,
dreary,D R IH1 R IY0,91,1,,,,,,1,,,,,,,,,
dubious,D UW1 B IY0 AH0 S,87,,1,,,,,,,,,,,,,,1
dusky,,24,1,,,,,,1,,,,,,,,,
dusty,D AH1 S T IY0,68,2,,,,,,,,,,,,,,,
earthly,ER1 TH L IY0,283,,1,,,,,,1,,,,,,,,
educational,EH2 JH AH0 K EY1 SH AH0 N AH0 L,234,,,,,,2,,,,,,,,,,
efficacious,EH2 F AH0 K EY1 SH AH0 S,15,,,,,,1,,1,,,,,,,,
elastic,IH0 L AE1 S T IH0 K,40,,1,,,,1,,,,,,,,,,
eloquent,EH1 L AH0 K W AH0 N T,49,,,,,,,,1,,1,,,,,,
embarrassed,IH0 M B EH1 R AH0 S T,191,,,,,,1,,,,,,,,,,1
embarrassing,IH0 M B EH1 R AH0 S IH0 NG,148,,,,,,1,,,,,,,,,,1
emotive,IH0 M OW1 T IH0 V,11,,,,,,,,,,,,,,,,2
enchanting,EH0 N CH AE1 N T IH0 NG,45,,1,,,,,,,,,,,,,,1
endearing,EH0 N D IY1 R IH0 NG,51,,,,,,,,1,,1,,,,,,
engrossing,IH0 N G R OW1 S IH0 NG,30,,,,,,,,,,2,,,,,,
entire,IH0 N T AY1 ER0,1314,,,,,,,,2,,,,,,,,
ergonomic,ER2 G AH0 N AA1 M IH0 K,51,,,,,,,,,,,,2,,,,
established,IH0 S T AE1 B L IH0 SH T,981,,1,,,,,,1,,,,,,,,
ethical,EH1 TH IH0 K AH0 L,95,,,,,,,,,,,,,,,,2
european,Y UH2 R AH0 P IY1 AH0 N,536,,,,,,,,,,,,,,1,,1
exacting,IH0 G Z AE1 K T IH0 NG,31,,,,,,1,,1,,,,,,,,
exclusive,IH0 K S K L UW1 S IH0 V,288,,,,,,1,,,,,,,,,,1
exhilarating,IH0 G Z IH1 L ER0 EY2 T IH0 NG,46,,,,,,,,,,,,,,,,2
expansive,IH0 K S P AE1 N S IH0 V,29,,1,,,,,,,,,,,,,,1
expedient,IH0 K S P IY1 D IY0 AH0 N T,171,,,,,,2,,,,,,,,,,
expeditious,EH2 K S P AH0 D IH1 SH AH0 S,16,,,,,,2,,,,,,,,,,
exploratory,IH0 K S P L AO1 R AH0 T AO2 R IY0,36,,,,,,,,,,,,,,,,2
express,IH0 K S P R EH1 S,136,,,,,,,,2,,,,,,,,
fallacious,F AH0 L EY1 SH AH0 S,15,,,,,,1,,1,,,,,,,,
false,F AO1 L S,732,2,,,,,,,,,,,,,,,
federal,F EH1 D ER0 AH0 L,402,,,,,,1,,,,,,,,,,1
feminine,F EH1 M AH0 N AH0 N,61,,,,,,,,,,,,,,,,2
ferocious,F ER0 OW1 SH AH0 S,35,,,,,,,,,,1,,,,,,1
fiery,F AY1 ER0 IY0,219,,,,,,,,2,,,,,,,,
flaming,F L EY1 M IH0 NG,99,,,,,,,,2,,,,,,,,
foreign,F AO1 R AH0 N,2390,,,,,,,,,,,,,,1,,1
forgiving,F ER0 G IH1 V IH0 NG,19,,,,,,,,,,2,,,,,,
frightful,F R AY1 T F AH0 L,43,,2,,,,,,,,,,,,,,
frivolous,F R IH1 V AH0 L AH0 S,60,,1,,,,,,1,,,,,,,,
functional,F AH1 NG K SH AH0 N AH0 L,118,,,,,,,,,,,,2,,,,
furious,F Y UH1 R IY0 AH0 S,207,,,,,,,,2,,,,,,,,
galling,G AO1 L IH0 NG,27,,1,,,,,,,,,,,,,,1
gaunt,G AO1 N T,42,,,,,,,,,,,,,,,,2
generalized,JH EH1 N ER0 AH0 L AY2 Z D,8,,,,,,1,,,,,,,,,,1
glorified,G L AO1 R AH0 F AY2 D,159,,,,,,,,2,,,,,,,,
glowing,G L OW1 IH0 NG,93,,1,,,,,,1,,,,,,,,
grey,G R EY1,495,,,,,,,,,1,,,,,,1,
guarded,G AA1 R D AH0 D,35,,1,,,,,,,,,,,,,,1
hair-raising,,29,,,,,,,,,,1,,,,,,1
hardened,HH AA1 R D AH0 N D,92,,2,,,,,,,,,,,,,,
harmless,HH AA1 R M L AH0 S,105,,,,,,,,,,1,,,,,,1
haughty,HH AO1 T IY0,98,1,1,,,,,,,,,,,,,,
hazardous,HH AE1 Z ER0 D AH0 S,61,,,,,,,,,,,,,,,,2
healthful,HH EH1 L TH F AH0 L,28,,,,,,1,,1,,,,,,,,
heartfelt,HH AA1 R T F EH2 L T,42,,,,,,1,,1,,,,,,,,
hearty,HH AA1 R T IY0,158,,,,,,,1,1,,,,,,,,
heavenly,HH EH1 V AH0 N L IY0,538,,,,,,,,2,,,,,,,,
hectic,HH EH1 K T IH0 K,25,,,,,,,,,,,,,,,,2
helpful,HH EH1 L P F AH0 L,167,,,,,,1,,,,,,,,,,1
hilarious,HH IH0 L EH1 R IY0 AH0 S,251,,,,,,,,,,2,,,,,,
honorable,AA1 N ER0 AH0 B AH0 L,186,,,,1,,1,,,,,,,,,,
ignorant,IH1 G N ER0 AH0 N T,219,,1,,,,,,1,,,,,,,,
importunate,,24,,,,,,,,2,,,,,,,,
imposing,IH2 M P OW1 Z IH0 NG,86,,,,,,2,,,,,,,,,,
inadequate,IH2 N AE1 D AH0 K W AH0 T,298,,,,,,1,,,,,,,,,,1
inconsiderable,,44,,2,,,,,,,,,,,,,,
incredible,IH2 N K R EH1 D AH0 B AH0 L,312,,1,,,,,,,,,,,,,,1
indignant,IH2 N D IH1 G N AH0 N T,78,,,,,,,,1,,1,,,,,,
inexplicable,IH2 N AH0 K S P L IH1 S AH0 B AH0 L,46,,1,,,,,,,,1,,,,,,
infamous,IH1 N F AH0 M AH0 S,80,,,,,,1,,,,1,,,,,,
inflamed,IH0 N F L EY1 M D,35,,,,,,1,,1,,,,,,,,
informal,IH2 N F AO1 R M AH0 L,55,,,,,,,,,,,,,,1,,1
informative,IH2 N F AO1 R M AH0 T IH0 V,25,,,,,,,,,,1,,,,,,1
informed,IH2 N F AO1 R M D,112,,,,,,,,,,,,2,,,,
innocent,IH1 N AH0 S AH0 N T,491,,1,,,,,,,,,,,,,,1
insidious,IH2 N S IH1 D IY2 AH0 S,25,,,,,,,,,,1,,,,,,1
insolent,IH1 N S AH0 L AH0 N T,32,,1,,,,,,1,,,,,,,,
instructive,IH2 N S T R AH1 K T IH0 V,75,,,,,,1,,1,,,,,,,,
interconnected,IH2 N T ER0 K AH0 N EH1 K T IH0 D,1,,,,,,2,,,,,,,,,,
international,IH2 N T ER0 N AE1 SH AH0 N AH0 L,1383,,,,,,,,,,,,,,1,,1
introspective,IH2 N T R AH0 S P EH1 K T IH0 V,11,,,,,,,,,,2,,,,,,
laboured,,62,,,,,,,,2,,,,,,,,
laughable,L AE1 F AH0 B AH0 L,73,,,,,,,,,,2,,,,,,
lawless,L AO1 L AH0 S,74,,1,,,,1,,,,,,,,,,
lethal,L IY1 TH AH0 L,138,,,,,,1,,,,,,,,,,1
light-hearted,,26,,,,,,,,,,1,,,,,,1
local,L OW1 K AH0 L,2190,,,,,,,,,,,,,,1,,1
lonely,L OW1 N L IY0,208,,1,,,,,,1,,,,,,,,
loving,L AH1 V IH0 NG,194,,,,,,,,,,,,,,1,,1
loyal,L OY1 AH0 L,188,,,,1,,,,1,,,,,,,,
luminous,L UW1 M AH0 N AH0 S,40,,1,,,,,,1,,,,,,,,
main,M EY1 N,1560,,,,,,,,,,2,,,,,,
marketable,M AA1 R K AH0 T AH0 B AH0 L,14,,,,,,,,,,,,,,2,,
massive,M AE1 S IH0 V,355,,,,,,1,,,,1,,,,,,
mechanical,M AH0 K AE1 N IH0 K AH0 L,165,,,,1,,,,,,,,,,,,1
meek,M IY1 K,136,,1,,,,,1,,,,,,,,,
melodramatic,M EH2 L AH0 D R AH0 M AE1 T IH0 K,43,,,,,,,,,,2,,,,,,
meritorious,M EH2 R AH0 T AO1 R IY0 AH0 S,29,,1,,,,,,,,,,,,,,1
militant,M IH1 L AH0 T AH0 N T,84,,1,,,,,,,,,,,,,,1
misguided,M IH0 S G AY1 D IH0 D,51,,,,,,1,,,,1,,,,,,
mistaken,M IH0 S T EY1 K AH0 N,208,,2,,,,,,,,,,,,,,
moody,M UW1 D IY0,46,,,,,,,,,1,,,,,,1,
moved,M UW1 V D,238,,,,,,,,,,2,,,,,,
moving,M UW1 V IH0 NG,221,,1,,,,,,,,,,,,,,1
mundane,M AH0 N D EY1 N,41,,,,,,,,,,2,,,,,,
muscular,M AH1 S K Y AH0 L ER0,75,,,,,,,,,,,,,,,,2
musical,M Y UW1 Z IH0 K AH0 L,390,,,,,,,,2,,,,,,,,
nameless,N EY1 M L AH0 S,56,,2,,,,,,,,,,,,,,
nauseating,N AO1 ZH IY0 EY2 T IH0 NG,10,,,,,,,,,,2,,,,,,
needy,N IY1 D IY0,212,,,,,,,,,,1,,,,,1,
nimble,N IH1 M B AH0 L,29,1,,,,,,1,,,,,,,,,
noteworthy,N OW1 T W ER2 DH IY0,53,,,,,,,,1,,1,,,,,,
obedient,OW0 B IY1 D IY0 AH0 N T,108,,,,,,,,2,,,,,,,,
objectionable,AH0 B JH EH1 K SH AH0 N AH0 B AH0 L,33,,,,,,2,,,,,,,,,,
obnoxious,AA0 B N AA1 K SH AH0 S,82,,,,,,,,,,2,,,,,,
obsessed,AH0 B S EH1 S T,71,,,,,,,,,,2,,,,,,
occupied,AA1 K Y AH0 P AY2 D,223,,1,,,,,,1,,,,,,,,
optical,AA1 P T IH0 K AH0 L,525,,,,,,,,,,,,2,,,,
organized,AO1 R G AH0 N AY2 Z D,311,,,,,,,,,,2,,,,,,
ornamental,AO2 R N AH0 M EH1 N T AH0 L,39,,1,,,,,,1,,,,,,,,
outgoing,AW1 T G OW2 IH0 NG,45,,,,,,,,,,,,,,,,2
outlandish,AW0 T L AE1 N D IH0 SH,30,,,,,,,,,,2,,,,,,
outspoken,AW1 T S P OW1 K AH0 N,44,,,,,,,,,,,,,,,,2
overwhelming,OW2 V ER0 W EH1 L M IH0 NG,204,,,,,,,,1,,1,,,,,,
partial,P AA1 R SH AH0 L,179,,1,,,,,,,,,,,,,,1
passionate,P AE1 SH AH0 N AH0 T,121,,1,,,,,,,,,,,,1,,
perplexed,P ER0 P L EH1 K S T,62,,,,,,,,2,,,,,,,,
persuasive,P ER0 S W EY1 S IH0 V,29,,,,,,1,,,,1,,,,,,
picturesque,P IH1 K CH ER0 AH0 S K,58,,1,,,,,,1,,,,,,,,
pitiful,P IH1 T AH0 F AH0 L,90,,,,,,,,1,,,,,,,,1
plastic,P L AE1 S T IH0 K,179,,,,,,,,1,,,,1,,,,
plush,P L AH1 SH,20,,,,,,,,,,,,,,,1,1
pointless,P OY1 N T L AH0 S,111,,,,,,,,,,2,,,,,,
populous,P AA1 P Y AH0 L AH0 S,48,,,,,,1,,1,,,,,,,,
potential,P AH0 T EH1 N SH AH0 L,515,,,,1,,,,,,1,,,,,,
present,P R EH1 Z AH0 N T,4292,,,,,,,,1,,,,,,,,1
primitive,P R IH1 M AH0 T IH0 V,128,,,,,,,,,,,,,,1,,1
problematic,P R AA2 B L AH0 M AE1 T IH0 K,32,,,,,,,,,,1,,,,,,1
prolific,P R OW0 L IH1 F IH0 K,21,,,,,,,,2,,,,,,,,
prompt,P R AA1 M P T,118,,,,,1,,,1,,,,,,,,
propitious,P R AH0 P IH1 SH AH0 S,17,,,,,,1,,,,,,,,,,1
protective,P R AH0 T EH1 K T IH0 V,179,,,,,,,,,,,,2,,,,
puny,P Y UW1 N IY0,43,,,,,,,,,,,,,,,2,
puritanical,P Y UH2 R AH0 T AE1 N IH0 K AH0 L,3,,,,,,,,,,1,,,,,,1
puzzling,P AH1 Z AH0 L IH0 NG,26,,1,,,,,,,,1,,,,,,
quaint,K W EY1 N T,368,1,1,,,,,,,,,,,,,,
rank,R AE1 NG K,34,,1,,,,,,1,,,,,,,,
receptive,R IH0 S EH1 P T IH0 V,10,,,,,,,,,,1,,,,1,,
reckless,R EH1 K L AH0 S,101,,,,,,1,,,,1,,,,,,
refreshing,R IH0 F R EH1 SH IH0 NG,136,,1,,,,,,,,,,,,,,1
regrettable,R IH0 G R EH1 T AH0 B AH0 L,11,,,,,,1,,,,1,,,,,,
related,R IH0 L EY1 T IH0 D,294,,1,,,,,,,,,,1,,,,
reluctant,R IH0 L AH1 K T AH0 N T,155,,,,,,,,,,,,,,,,2
repetitive,R IH0 P EH1 T IH0 T IH0 V,61,,,,,,,,,,2,,,,,,
replete,R IY0 P L IY1 T,28,,2,,,,,,,,,,,,,,
resentful,R IH0 Z EH1 N T F AH0 L,47,,,,,,,,,,,,,,,,2
respected,R IH0 S P EH1 K T IH0 D,120,,,,,,1,,,,1,,,,,,
respectful,R IH0 S P EH1 K T F AH0 L,64,,1,,,,,,,,,,,,,,1
resplendent,R IY0 S P L EH1 N D AH0 N T,42,,2,,,,,,,,,,,,,,
restless,R EH1 S T L AH0 S,132,,,,,,,,,,,,,,1,,1
rounded,R AW1 N D AH0 D,89,,,,,,,,,,,,,,,,2
ruddy,R AH1 D IY0,26,,1,,,,,1,,,,,,,,,
salient,S EY1 L IY0 AH0 N T,25,,,,,,1,,,,,,,,,,1
sanctified,,162,,,,,,,,2,,,,,,,,
scenic,S IY1 N IH0 K,26,,,,,,,,,,,,,,,,2
sceptical,,36,,,,,,,,1,,,,,,,,1
searching,S ER1 CH IH0 NG,150,,,,,,2,,,,,,,,,,
self-reliant,,12,,,,,,2,,,,,,,,,,
selfish,S EH1 L F IH0 SH,177,,,,,,,,,,2,,,,,,
settled,S EH1 T AH0 L D,486,,1,,,,1,,,,,,,,,,
shadowy,SH AE1 D OW0 IY0,74,,1,,,,,,,,,,,,,,1
shaken,SH EY1 K AH0 N,131,,1,,,,1,,,,,,,,,,
shameful,SH EY1 M F AH0 L,68,,,,,,1,,,,,,,,,,1
shining,SH AY1 N IH0 NG,227,,1,,,,1,,,,,,,,,,
shrewd,SH R UW1 D,61,1,,,,,,,,,,,,,,1,
signal,S IH1 G N AH0 L,54,,,,,,2,,,,,,,,,,
silver,S IH1 L V ER0,1187,,,,,,1,,,,1,,,,,,
sinuous,S IH1 N W AH0 S,16,,,,,,,,,,,,,,2,,
skilful,,76,,,,,,,,1,,,,,,,,1
sly,S L AY1,78,,,,,,,,,,1,,,,,,1
spacious,S P EY1 SH AH0 S,80,,1,,,,,,,,,,,,,,1
spicy,S P AY1 S IY0,51,1,,,,,,,,,,,,,,,1
spontaneous,S P AA0 N T EY1 N IY0 AH0 S,72,,1,,,,,,,,,,,,,,1
square,S K W EH1 R,190,,,,,,,,,,,1,,,,1,
squat,S K W AA1 T,32,,,,,,,,,,,,,,,2,
standard,S T AE1 N D ER0 D,732,,,,,,,,,,2,,,,,,
still,S T IH1 L,1537,,1,,,,,,1,,,,,,,,
stirred,S T ER1 D,41,,,,,,,,2,,,,,,,,
stout,S T AW1 T,114,,1,,,,,1,,,,,,,,,
strenuous,S T R EH1 N Y UW0 AH0 S,26,,,,,,,,,,,,,,,,2
stressful,S T R EH1 S F AH0 L,69,,,,,,,,,,,,,,,,2
strident,S T R AY1 D AH0 N T,18,,,,,,,,,,,,,,,,2
stylish,S T AY1 L IH0 SH,403,,,,,,,,,,1,,1,,,,
submissive,S AH0 B M IH1 S IH0 V,32,,,,,,,,2,,,,,,,,
surreal,S ER0 IY1 L,48,,,,,,,,,,2,,,,,,
sweeping,S W IY1 P IH0 NG,68,,,,,,,,1,,,,,,,,1
systematic,S IH2 S T AH0 M AE1 T IH0 K,93,,,,,,2,,,,,,,,,,
tactful,T AE1 K T F AH0 L,39,,,,,,,,,,,,,,,,2
taken,T EY1 K AH0 N,1086,,,,,,,,1,,1,,,,,,
technological,T EH2 K N AH0 L AA1 JH IH0 K AH0 L,97,,,,,,2,,,,,,,,,,
telling,T EH1 L IH0 NG,97,,1,,,,,,,,1,,,,,,
temperate,T EH1 M P R AH0 T,48,,1,,,,,,1,,,,,,,,
temporary,T EH1 M P ER0 EH2 R IY0,428,,1,,,,,,,,,,,,,,1
terrific,T ER0 IH1 F IH0 K,242,,1,,,,,,1,,,,,,,,
thankful,TH AE1 NG K F AH0 L,140,,1,,,,1,,,,,,,,,,
timely,T AY1 M L IY0,91,,,,,,1,,,,,,,,,,1
tiring,T AY1 R IH0 NG,46,,,,,,,,,,,,,,,,2
toxic,T AA1 K S IH0 K,126,,,,,,1,,,,,,,,,,1
tragic,T R AE1 JH IH0 K,137,,,,,,,,,,2,,,,,,
tranquil,T R AE1 NG K W AH0 L,61,,1,,,,,,1,,,,,,,,
transparent,T R AE0 N S P EH1 R AH0 N T,88,,,,,,2,,,,,,,,,,
treacherous,T R EH1 CH ER0 AH0 S,85,,,,,,,,,,2,,,,,,
tremendous,T R AH0 M EH1 N D AH0 S,225,,1,,,,,,1,,,,,,,,
trendy,T R EH1 N D IY0,77,,,,,,,,,,,,,,,2,
troubling,T R AH1 B AH0 L IH0 NG,20,,,,,,,,,,,,,,,,2
unconquerable,,18,,1,,,,,,1,,,,,,,,
unctuous,AH1 NG CH W AH0 S,14,,1,,,,,,1,,,,,,,,
unfavorable,AH2 N F EY1 V ER0 AH0 B AH0 L,38,,,,,,2,,,,,,,,,,
unfit,AH0 N F IH1 T,83,,1,,,,,,1,,,,,,,,
ungrateful,AH0 N G R EY1 T F AH0 L,53,,,,,,,,2,,,,,,,,
unhappy,AH0 N HH AE1 P IY0,227,,1,,,,,,,,,,,,,1,
universal,Y UW2 N AH0 V ER1 S AH0 L,456,,,,,,2,,,,,,,,,,
unmanageable,AH0 N M AE1 N IH0 JH AH0 B AH0 L,12,,,,,,1,,1,,,,,,,,
unnerving,AH0 N ER1 V IH0 NG,29,,,,,,,,,,,,,,,,2
unstable,AH0 N S T EY1 B AH0 L,88,,,,,,,,1,,,,1,,,,
upbeat,AH1 P B IY2 T,18,,,,,,,,,,2,,,,,,
upset,AH0 P S EH1 T,81,,,,,,,,,,,,,,,,2
venomous,V EH1 N AH0 M AH0 S,31,,,,,,,,2,,,,,,,,
vexed,V EH1 K S T,116,,2,,,,,,,,,,,,,,
vigilant,V IH1 JH AH0 L AH0 N T,55,,1,,,,,,,,,,,,,,1
virtuous,V ER1 CH UW0 AH0 S,79,,,,,,,,2,,,,,,,,
voluntary,V AA1 L AH0 N T EH0 R IY0,225,,2,,,,,,,,,,,,,,
weary,W IH1 R IY0,365,,1,,,,,,,,,,,,,1,
welcoming,W EH1 L K AH0 M IH0 NG,17,,,,,,1,,,,,,,,,,1
wholesome,HH OW1 L S AH0 M,102,,,,1,,,,1,,,,,,,,
wooden,W UH1 D AH0 N,414,,,,,,,,,,2,,,,,,
abiding,AH0 B AY1 D IH0 NG,131,,,,,,,,1,,,,,,,,
abject,AE1 B JH EH0 K T,32,,,,,,1,,,,,,,,,,
abstemious,,2,,,,,,,,,,,,,,1,,
abstract,AE0 B S T R AE1 K T,80,,,,,,,,,,1,,,,,,
academic,AE2 K AH0 D EH1 M IH0 K,164,,,,,,,,,,,,,,,,1
accommodating,AH0 K AA1 M AH0 D EY2 T IH0 NG,3,,,,,,1,,,,,,,,,,
accordant,,2,,1,,,,,,,,,,,,,,
accursed,AE2 K ER1 S T,74,,,,,,,,1,,,,,,,,
accurst,,1,,,,,,,,1,,,,,,,,
acerbic,AH0 S EH1 R B IH0 K,11,,,,,,,,,,,,,,,,1
acknowledged,AE0 K N AA1 L IH0 JH D,97,,,,,,,,1,,,,,,,,
addictive,AH0 D IH1 K T IH0 V,37,,,,,,,,,,,,1,,,,
admired,AH0 D M AY1 ER0 D,27,,,,,,,,1,,,,,,,,
adorable,AH0 D AO1 R AH0 B AH0 L,43,,,,,,,,,,1,,,,,,
aerodynamic,EH2 R OW0 D AY0 N AE1 M IH0 K,0,,,,,,,,,,,,,,,,1
affecting,AH0 F EH1 K T IH0 NG,28,,,,,,,,1,,,,,,,,
affluent,AE1 F L UW0 AH0 N T,31,,,,,,,,,,,,,,,,1
aged,EY1 JH D,110,,,,1,,,,,,,,,,,,
aggravated,AE1 G R AH0 V EY2 T IH0 D,53,,,,,,,,1,,,,,,,,
aggravating,AE1 G R AH0 V EY2 T IH0 NG,12,,,,,,,,,,,,,,,,1
airy,EH1 R IY0,40,,,,,,,,,,1,,,,,,
alienated,EY1 L IY0 AH0 N EY2 T IH0 D,41,,,,,,,,,,1,,,,,,
alkaline,AE1 L K AH0 L AY2 N,33,,,,,,,,,,,,,,,,1
almighty,AO0 L M AY1 T IY0,88,,1,,,,,,,,,,,,,,
amenable,AH0 M EH1 N AH0 B AH0 L,14,,,,,,,,1,,,,,,,,
amendable,AH0 M EH1 N D AH0 B AH0 L,1,,,,,,,,,,,,,,,,1
amused,AH0 M Y UW1 Z D,85,,,,,,,,,,1,,,,,,
anarchical,AE0 N AA1 R K IH0 K AH0 L,0,,,,,,,,,,,,,,,,1
anguished,AE1 NG G W IH0 SH T,31,,,,,,,,,,,,,,,,1
antiquated,AE1 N T AH0 K W EY2 T IH0 D,23,,,,,,,,,,,,,,,,1
appetising,,0,,,,,,,,,,,,,,,,1
applicable,AE1 P L AH0 K AH0 B AH0 L,146,,,,,,,,1,,,,,,,,
approved,AH0 P R UW1 V D,257,,,,,,,,1,,,,,,,,
apropos,AE2 P R AH0 P OW1,1,,,,,,,,,,1,,,,,,
arbitrary,AA1 R B AH0 T R EH2 R IY0,111,,,,,,1,,,,,,,,,,
archaic,AA0 R K EY1 IH0 K,16,,,,,,1,,,,,,,,,,
armed,AA1 R M D,647,,,,,,,,,,,,,,,,1
armoured,,26,,,,,,,,,,,,,,,,1
aromatic,EH2 R AH0 M AE1 T IH0 K,36,,,,,,,,,,,,,,,,1
articulate,AA0 R T IH1 K Y AH0 L EY2 T,10,,,,,,,,,,,,,,,,1
artistic,AA0 R T IH1 S T IH0 K,131,,,,,,,,,,,,1,,,,
asleep,AH0 S L IY1 P,235,,,,,,,,,,,,,,,,1
astounded,AH0 S T AW1 N D IH0 D,24,,1,,,,,,,,,,,,,,
athletic,AE0 TH L EH1 T IH0 K,38,,1,,,,,,,,,,,,,,
atmospheric,AE2 T M AH0 S F EH1 R IH0 K,42,,,,,,,,,,1,,,,,,
audacious,AA0 D EY1 SH AH0 S,21,,,,,,,,1,,,,,,,,
audible,AA1 D AH0 B AH0 L,65,,,,,,1,,,,,,,,,,
authoritative,AH0 TH AO1 R AH0 T EY2 T IH0 V,29,,1,,,,,,,,,,,,,,
autistic,AO0 T IH1 S T IH0 K,15,,,,,,,,,,,,,,,,1
avant-garde,AH0 V AA1 N T G AA1 R D,9,,,,,,,,,,,,,,,,1
axiomatic,AE2 K S IY0 AH0 M AE1 T IH0 K,8,,,,,,,,,,,,,,,,1
bald,B AO1 L D,99,,,,,,,,,,,,,,,1,
banal,B AH0 N AA1 L,24,,,,,,,,,,1,,,,,,
barbaric,B AA0 R B AE1 R IH0 K,42,,1,,,,,,,,,,,,,,
barbarous,B AA1 R B ER0 AH0 S,52,,,,,,,,,,,,,,,,1
barren,B AE1 R AH0 N,150,,,,,,,,1,,,,,,,,
based,B EY1 S T,280,,,,,,,,,,1,,,,,,
befitting,B IH0 F IH1 T IH0 NG,17,,,,,,,,,,1,,,,,,
beneficent,B EH2 N AH0 F IH1 SH AH0 N T,72,,,,,,,,,,,,,,,,1
benign,B IH0 N AY1 N,54,,,,,,,,,,,,,,,,1
bewildering,B IH0 W IH1 L D ER0 IH0 NG,39,,,,,,,,,,,,,,,,1
binding,B AY1 N D IH0 NG,93,,,,1,,,,,,,,,,,,
bipartisan,B AY0 P AA1 R T IH0 Z AH0 N,117,,,,,,1,,,,,,,,,,
blameless,B L EY1 M L AH0 S,41,,1,,,,,,,,,,,,,,
blood-curdling,,12,,,,,,,,,,,,,,,,1
bodily,B AA1 D AH0 L IY0,114,,,,,,,,,,,,,,,,1
bonny,B AA1 N IY0,4,,,,,,,,,1,,,,,,,
bored,B AO1 R D,164,,,,,,,,,,1,,,,,,
bountiful,B AW1 N T IH0 F AH0 L,45,,,,,,1,,,,,,,,,,
boyish,B OY1 IH0 SH,22,,,,,,,,,,,,,,,,1
brainy,B R EY1 N IY0,6,,,,,,,,,,1,,,,,,
brassy,B R AE1 S IY0,4,,,,,,,,,,,,,,,,1
brawny,B R AO1 N IY0,20,,,,,,,,,,,,,,,1,
breathtaking,B R EH1 TH T EY2 K IH0 NG,55,,,,,,,,,,,,,,,,1
broken,B R OW1 K AH0 N,718,,,,,,,,1,,,,,,,,
brown,B R AW1 N,607,,,,,,,,,,,,,,1,,
brutal,B R UW1 T AH0 L,158,,,,,,,,,,1,,,,,,
buggy,B AH1 G IY0,13,,,,,,,,,,,,1,,,,
bumpy,B AH1 M P IY0,15,,,,,,,,,,,,,,,1,
burdensome,B ER1 D AH0 N S AH0 M,33,,,,,,1,,,,,,,,,,
bureaucratic,B Y UH2 R AH0 K R AE1 T IH0 K,32,,,,,,,,,,,,,,,,1
burly,B ER1 L IY0,28,,,,,,,,,1,,,,,,,
byzantine,B IH1 Z AH0 N T AY2 N,105,,,,,,,,,,,,,,,,1
calculated,K AE1 L K Y AH0 L EY2 T IH0 D,61,,,,,,,,1,,,,,,,,
calculating,K AE1 L K Y AH0 L EY2 T IH0 NG,5,,,,,,,,,,,,,,,,1
calumnious,,7,,,,,,,,1,,,,,,,,
candid,K AE1 N D AH0 D,76,,,,,,,,,,,,,,,,1
capricious,K AH0 P R IH1 SH AH0 S,18,,,,,,,,,,,,,,,,1
catholic,K AE1 TH L IH0 K,154,,,,,,,,,,,,,,,,1
centralized,S EH1 N T R AH0 L AY2 Z D,14,,,,,,,,,,,,,,1,,
chancy,CH AE1 N S IY0,1,,,,,,,,,,,,,,,1,
chary,CH AA1 R IY0,2,,,,,,1,,,,,,,,,,
chatty,CH AE1 T IY0,14,,,,,,,,,,,,,,,,1
cheerless,,14,,1,,,,,,,,,,,,,,
chief,CH IY1 F,1104,,1,,,,,,,,,,,,,,
child-friendly,,0,,,,,,,,,,,,,,,,1
chilling,CH IH1 L IH0 NG,55,,,,,,,,,,,,,,,,1
cinematic,S IH2 N AH0 M AE1 T IH0 K,135,,,,,,,,,,1,,,,,,
circuitous,S ER0 K Y UW1 IH0 T AH0 S,6,,,,,,,,1,,,,,,,,
clandestine,K L AE0 N D EH1 S T IH0 N,32,,,,,,,,,,,,,,,,1
clarion,K L EH1 R IY0 AH0 N,3,,,,,,,,,,1,,,,,,
classic,K L AE1 S IH0 K,235,,,,,,,,,,,,,,,,1
classical,K L AE1 S IH0 K AH0 L,118,,,,,,,,,,1,,,,,,
classy,K L AE1 S IY0,37,,,,,,,,,1,,,,,,,
cleaned-version,,0,,,,,,,,,,,,,,1,,
cloudy,K L AW1 D IY0,62,1,,,,,,,,,,,,,,,
clumsy,K L AH1 M Z IY0,108,,,,,,,,,,,,,,,1,
clunky,K L AH1 NG K IY0,58,,,,,,,,,,,1,,,,,
coherent,K OW0 HH IH1 R AH0 N T,57,,,,,,,,,,,,,,,,1
collected,K AH0 L EH1 K T AH0 D,78,,1,,,,,,,,,,,,,,
colloquial,K AH0 L OW1 K W IY0 AH0 L,7,,,,,,,,,,,,,,,,1
colorful,K AH1 L ER0 F AH0 L,113,,,,,,,,,,1,,,,,,
coloured,K AH1 L ER0 D,152,,1,,,,,,,,,,,,,,
comforted,K AH1 M F ER0 T IH0 D,105,,,,,,1,,,,,,,,,,
comfy,K AH1 M F IY0,25,,,,,,,,,,,,,,,1,
communicative,K AH0 M Y UW1 N AH0 K AH0 T IH0 V,21,,1,,,,,,,,,,,,,,
comparable,K AA1 M P ER0 AH0 B AH0 L,103,,,,,,1,,,,,,,,,,
compatible,K AH0 M P AE1 T AH0 B AH0 L,257,,,,,,,,,,,,,,,,1
complacent,K AH0 M P L EY1 S AH0 N T,28,,1,,,,,,,,,,,,,,
compliant,K AH0 M P L AY1 AH0 N T,16,,,,,,,,,,,,,,,,1
concerted,K AH0 N S ER1 T AH0 D,51,,,,,,,,,,,,,,,,1
conciliatory,K AH0 N S IH1 L IY2 AH0 T AO2 R IY0,29,,,,,,,,,,,,,,,,1
conclusive,K AH0 N K L UW1 S IH0 V,63,,,,,,1,,,,,,,,,,
concordant,,2,,,,,,,,,,,,,,,,1
confidential,K AA2 N F AH0 D EH1 N SH AH0 L,137,,,,,,,,,,,,,,,,1
confined,K AH0 N F AY1 N D,204,,1,,,,,,,,,,,,,,
confounded,K AH0 N F AW1 N D IH0 D,151,,,,,,,,1,,,,,,,,
conjectural,,3,,1,,,,,,,,,,,,,,
connected,K AH0 N EH1 K T IH0 D,397,,,,,,,,,,,,,,1,,
consequential,K AA2 N S AH0 K W EH1 N SH AH0 L,15,,,,,,1,,,,,,,,,,
consoling,K AH0 N S OW1 L IH0 NG,48,,,,,,,,1,,,,,,,,
constrained,K AH0 N S T R EY1 N D,70,,,,,,,,,,1,,,,,,
content,K AA1 N T EH0 N T,262,,,,,,,,,,1,,,,,,
contentious,K AH0 N T EH1 N SH AH0 S,31,,,,,,,,,,,,,,,,1
contiguous,K AH0 N T IH1 G Y UW0 AH0 S,51,,,,,,1,,,,,,,,,,
contrary,K AA1 N T R EH0 R IY0,505,,,,,,1,,,,,,,,,,
controversial,K AA2 N T R AH0 V ER1 SH AH0 L,94,,,,,,,,,,1,,,,,,
convoluted,K AA1 N V AH0 L UW2 T AH0 D,34,,,,,,,,,,1,,,,,,
convulsive,K AH0 N V AH1 L S IH0 V,16,,1,,,,,,,,,,,,,,
cooperative,K OW0 AA1 P ER0 EY2 T IH0 V,98,,,,,,,,,,,,,,,,1
corpulent,,14,,,,,,,,,,,,,,,,1
corrupting,K ER0 AH1 P T IH0 NG,21,,,,1,,,,,,,,,,,,
courageous,K ER0 EY1 JH AH0 S,70,,1,,,,,,,,,,,,,,
courteous,K ER1 T IY0 AH0 S,54,,,,,,,,,,,,,,,,1
crazy,K R EY1 Z IY0,247,,,,,,,,,,1,,,,,,
crimson,K R IH1 M Z AH0 N,79,,,,,,,,1,,,,,,,,
crisp,K R IH1 S P,212,,,,,,,,,,,1,,,,,
crowded,K R AW1 D AH0 D,147,,,,,,1,,,,,,,,,,
cryptic,K R IH1 P T IH0 K,16,,,,,,,,,,1,,,,,,
culpable,K AH1 L P AH0 B AH0 L,9,,,,,,1,,,,,,,,,,
current,K ER1 AH0 N T,888,,,,,,1,,,,,,,,,,
curt,K ER1 T,22,,,,,,,,,,,,,,,,1
curvy,K ER1 V IY0,2,,,,,,,,,1,,,,,,,
daft,D AE1 F T,38,,,,,,,,,,,,,,,1,
damned,D AE1 M D,116,,1,,,,,,,,,,,,,,
damning,D AE1 M IH0 NG,6,,,,,,,,,,,,,,,,1
damp,D AE1 M P,206,,,,,,,,,,,,,,,1,
daring,D EH1 R IH0 NG,63,,,,,,,,,,,,,,1,,
deadpan,D EH1 D P AE2 N,18,,,,,,,,,,1,,,,,,
deaf,D EH1 F,174,1,,,,,,,,,,,,,,,
debonair,D EH2 B AH0 N EH1 R,6,,,,,,,,,,1,,,,,,
deceitful,D AH0 S IY1 T F AH0 L,115,,,,,,,,1,,,,,,,,
decentralized,D IH0 S EH1 N T R AH0 L AY2 Z D,0,,,,,,,,,,,,,,,,1
defending,D IH0 F EH1 N D IH0 NG,17,,1,,,,,,,,,,,,,,
defenseless,D IH0 F EH1 N S L AH0 S,18,,,,,,1,,,,,,,,,,
defensive,D IH0 F EH1 N S IH0 V,130,,,,,,,,,,,,,,,,1
deformed,D IH0 F AO1 R M D,25,,,,,,,,1,,,,,,,,
deleterious,D EH2 L AH0 T IH1 R IY0 AH0 S,5,,,,,,1,,,,,,,,,,
deluded,D IH0 L UW1 D IH0 D,2,,,,,,,,,,,,,,,,1
demonstrative,D IH0 M AA1 N S T R AH0 T IH0 V,8,,,,,,,,1,,,,,,,,
dependant,,8,,,,,,,,,,,,1,,,,
deserted,D IH0 Z ER1 T IH0 D,87,,,,,,,,,,,,,,,,1
desirous,D IH0 Z AY1 R AH0 S,98,,,,,,,,1,,,,,,,,
desolate,D EH1 S AH0 L AH0 T,239,,1,,,,,,,,,,,,,,
despised,D IH0 S P AY1 Z D,223,,1,,,,,,,,,,,,,,
despondent,D IH0 S P AA1 N D AH0 N T,38,,,,,,,,,,,,,,,,1
destroyed,D IH0 S T R OY1 D,233,,,,,,,,,,1,,,,,,
determinate,D IH0 T ER1 M AH0 N EY2 T,12,,,,,,1,,,,,,,,,,
detested,D IH0 T EH1 S T IH0 D,18,,,,,,,,,,1,,,,,,
dexterous,,13,,,,,,,,1,,,,,,,,
diabolical,D AY2 AH0 B AA1 L IH0 K AH0 L,35,,,,,,,,,,1,,,,,,
diehard,D AY1 HH AA2 R D,2,,,,,,,,,,,,,,,,1
differentiated,D IH2 F ER0 EH1 N SH IY0 EY2 T IH0 D,7,,,,,,,,,,,,,,,,1
digestable,,0,,,,,,,,,,,,,,,,1
dimensional,D IH0 M EH1 N SH AH0 N AH0 L,20,,,,,,,,,,1,,,,,,
diminished,D IH0 M IH1 N IH0 SH T,120,,,,,,1,,,,,,,,,,
disabled,D IH0 S EY1 B AH0 L D,181,,,,,,1,,,,,,,,,,
disciplined,D IH1 S AH0 P L AH0 N D,31,,,,,,,,,,1,,,,,,
disconcerted,,12,,1,,,,,,,,,,,,,,
disconcerting,D IH2 S K AH0 N S ER1 T IH0 NG,42,,,,,,,,,,1,,,,,,
discontented,D IH2 S K AH0 N T EH1 N T IH0 D,36,,1,,,,,,,,,,,,,,
discreet,D IH0 S K R IY1 T,63,,,,,,,,,,,,,,,,1
disdainful,D IH0 S D EY1 N F AH0 L,25,,,,,,,,,,,,,,,,1
disgraced,D IH0 S G R EY1 S T,21,,1,,,,,,,,,,,,,,
disinterested,D IH0 S IH1 N T R IH0 S T IH0 D,51,,,,,,1,,,,,,,,,,
dismissive,D IH0 S M IH1 S IH0 V,14,,,,,,,,,,,,,,1,,
disorganized,D IH0 S AO1 R G AH0 N AY2 Z D,6,,,,,,,,,,,,,,1,,
disorienting,D IH0 S AO1 R IY0 EH2 N T IH0 NG,3,,,,,,,,,,1,,,,,,
dispassionate,D IH0 S P AE1 SH AH0 N AH0 T,15,,,,,,1,,,,,,,,,,
dispiriting,D IH0 S P IH1 R IH0 T IH0 NG,2,,1,,,,,,,,,,,,,,
disquieted,,41,,,,,,,,1,,,,,,,,
distraught,D IH0 S T R AO1 T,24,,,,,,,,,,1,,,,,,
divergent,D AY0 V ER1 JH AH0 N T,17,,,,,,,,,,1,,,,,,
divided,D IH0 V AY1 D IH0 D,343,,,,,,1,,,,,,,,,,
divisive,D IH0 V AY1 S IH0 V,10,,,,,,,,,,1,,,,,,
divorced,D IH0 V AO1 R S T,55,,,,,,,,,,,,,,,,1
do-it-yourself,,7,,,,,,,,,,,,,,,,1
docile,D AA1 S AH0 L,9,,,,,,,,,,1,,,,,,
double,D AH1 B AH0 L,453,,,,,,,,1,,,,,,,,
downy,D AW1 N IY0,13,,,,,,,,,,,,,,,,1
dozy,,2,,,,,,,,,1,,,,,,,
draconian,D R EY0 K OW1 N IY0 AH0 N,6,,,,,,,,,,1,,,,,,
dragon-like,,1,,,,,,,,,,,,,,,,1
dreaded,D R EH1 D IH0 D,49,,,,,,,,1,,,,,,,,
dreamy,D R IY1 M IY0,33,,,,,,,,,,1,,,,,,
driven,D R IH1 V AH0 N,342,,,,1,,,,,,,,,,,,
duteous,,1,,1,,,,,,,,,,,,,,
e-mail,IY1 M EY2 L,32,,,,,,,,,,,,,,1,,
eccentric,IH0 K S EH1 N T R IH0 K,116,,1,,,,,,,,,,,,,,
ecclesiastical,IH0 K L IY2 Z IY0 AE1 S T IH0 K AH0 L,39,,1,,,,,,,,,,,,,,
ecstatic,EH0 K S T AE1 T IH0 K,65,,1,,,,,,,,,,,,,,
effortless,EH1 F ER0 T L AH0 S,15,,,,,,,,,,,,,,,,1
effusive,EH1 F Y UW0 S IH0 V,12,,,,,,,,,,,,,,,,1
elaborated,IH0 L AE1 B ER0 EY0 T AH0 D,2,,,,,,,,1,,,,,,,,
elevated,EH1 L AH0 V EY2 T IH0 D,86,,,,,,1,,,,,,,,,,
elusive,IH0 L UW1 S IH0 V,50,,,,,,,,,,1,,,,,,
embittered,EH0 M B IH1 T ER0 D,14,,,,,,,,,,,,,,,,1
enhanced,EH0 N HH AE1 N S T,52,,,,,,1,,,,,,,,,,
enlightening,EH2 N L AY1 T AH0 N IH0 NG,29,,,,,,,,,,1,,,,,,
ennobling,IH0 N OW1 B L IH0 NG,9,,,,,,,,1,,,,,,,,
enormous,IH0 N AO1 R M AH0 S,464,,1,,,,,,,,,,,,,,
entertained,EH2 N T ER0 T EY1 N D,86,,,,,,,,,,1,,,,,,
enticing,EH0 N T AY1 S IH0 NG,19,,,,,,,,,,1,,,,,,
entitled,EH0 N T AY1 T AH0 L D,371,,,,,,1,,,,,,,,,,
entrancing,,2,,,,,,,,,,,,,,,,1
erotic,IH0 R AA1 T IH0 K,69,,,,,,,,,,1,,,,,,
esoteric,EH2 S AH0 T EH1 R IH0 K,7,,,,,,,,,,,,,,,,1
esteemed,IH0 S T IY1 M D,77,,,,,,,,1,,,,,,,,
estimable,EH1 S T AH0 M AH0 B AH0 L,12,,1,,,,,,,,,,,,,,
even-handed,,2,,,,,,,,,,,,,,1,,
evolutionary,EH2 V AH0 L UW1 SH AH0 N EH2 R IY0,58,,1,,,,,,,,,,,,,,
ex,EH1 K S,15,,,,,,,,,,,,,,,,1
excusable,IH0 K S K Y UW1 Z AH0 B AH0 L,9,,1,,,,,,,,,,,,,,
exhausted,IH0 G Z AO1 S T IH0 D,174,,,,,,,,,,,,,,,,1
expanded,IH0 K S P AE1 N D AH0 D,126,,,,1,,,,,,,,,,,,
explosive,IH0 K S P L OW1 S IH0 V,112,,,,,,1,,,,,,,,,,
exultant,IH0 G Z AH1 L T AH0 N T,10,,,,,,,,1,,,,,,,,
exulting,IH0 G Z AH1 L T IH0 NG,24,,1,,,,,,,,,,,,,,
facetious,F AH0 S IY1 SH AH0 S,8,,,,,,,,,,1,,,,,,
facial,F EY1 SH AH0 L,64,,,,,,,,,,,,,,,,1
faithless,,42,,1,,,,,,,,,,,,,,
fake,F EY1 K,140,,,,,,,,,,1,,,,,,
falsifiable,,1,,,,,,,,,,,,,,,,1
fanciful,F AE1 N S IH0 F AH0 L,39,,1,,,,,,,,,,,,,,
farcical,F AA1 R S AH0 K AH0 L,11,,,,,,,,,,1,,,,,,
farsighted,F AA1 R S AY1 T AH0 D,7,,,,,,1,,,,,,,,,,
fascinated,F AE1 S AH0 N EY2 T AH0 D,29,,,,,,,,,,1,,,,,,
faulty,F AO1 L T IY0,54,,,,,,,,1,,,,,,,,
favored,F EY1 V ER0 D,86,,,,,,1,,,,,,,,,,
feasible,F IY1 Z AH0 B AH0 L,60,,,,,,,,,,1,,,,,,
fertile,F ER1 T AH0 L,100,,,,,,,,1,,,,,,,,
filial,F IH1 L IY0 AH0 L,47,,,,,,,,1,,,,,,,,
financial,F AH0 N AE1 N SH AH0 L,861,,,,,,1,,,,,,,,,,
firing,F AY1 R IH0 NG,19,,,,,,,,,,,,,,,,1
fishy,F IH1 SH IY0,31,,,,,,,,,,,,,,,,1
fixed,F IH1 K S T,688,,1,,,,,,,,,,,,,,
flimsy,F L IH1 M Z IY0,344,,,,,,,,,,,1,,,,,
fluid,F L UW1 AH0 D,51,,,,,,,,,,1,,,,,,
footsore,,0,,1,,,,,,,,,,,,,,
forced,F AO1 R S T,377,,1,,,,,,,,,,,,,,
forgetful,F AO0 R G EH1 T F AH0 L,52,,,,,,,,1,,,,,,,,
forlorn,F ER0 L AO1 R N,52,,1,,,,,,,,,,,,,,
formless,,13,,1,,,,,,,,,,,,,,
formulaic,F AO2 R M Y AH0 L EY1 IH0 K,38,,,,,,,,,,1,,,,,,
forthcoming,F AO1 R TH K AH1 M IH0 NG,64,,,,,,,,,,,,,,,,1
forward,F AO1 R W ER0 D,265,,1,,,,,,,,,,,,,,
fragrant,F R EY1 G R AH0 N T,86,,,,,,,,,,,,,,,,1
frank,F R AE1 NG K,267,,,,,,,,,,1,,,,,,
fretful,F R EH1 T F AH0 L,13,,,,,,,,,,1,,,,,,
front,F R AH1 N T,537,,,,,,,,,,,,,,,,1
frost-sensitive,,0,,,,,,,,,,,,,,,,1
full-length,,16,,,,,,,,,,1,,,,,,
futile,F Y UW1 T AH0 L,44,,,,,,,,,,1,,,,,,
futuristic,F Y UW2 CH ER0 IH1 S T IH0 K,38,,,,,,,,,,1,,,,,,
fuzzy,F AH1 Z IY0,74,,,,,,,,,,,,,1,,,
gainful,G EY1 N F AH0 L,6,,,,,,,,1,,,,,,,,
gentlemanlike,,9,,1,,,,,,,,,,,,,,
ghastly,G AE1 S T L IY0,45,,,,,,,,,,1,,,,,,
gigantic,JH AY0 G AE1 N T IH0 K,129,,1,,,,,,,,,,,,,,
girlish,G ER1 L IH0 SH,15,,,,,,,,,,,,,,,,1
glamorous,G L AE1 M ER0 AH0 S,48,,,,,,,,,,,,,,,,1
gleeful,G L IY1 F AH0 L,19,,,,,,,,,,,,,,,,1
global,G L OW1 B AH0 L,268,,,,,,,,,,1,,,,,,
godlike,,8,,1,,,,,,,,,,,,,,
golden,G OW1 L D AH0 N,601,,1,,,,,,,,,,,,,,
good-natured,,73,,1,,,,,,,,,,,,,,
goodly,G UH1 D L IY0,102,1,,,,,,,,,,,,,,,
gorgeous,G AO1 R JH AH0 S,130,,1,,,,,,,,,,,,,,
gory,G AO1 R IY0,54,,,,,,,,,1,,,,,,,
graceful,G R EY1 S F AH0 L,72,,1,,,,,,,,,,,,,,
grandiose,G R AE2 N D IY0 OW1 S,15,,,,,,,,,,1,,,,,,
gratified,G R AE1 T AH0 F AY2 D,69,,1,,,,,,,,,,,,,,
grating,G R EY1 T IH0 NG,16,,,,,,,,,,1,,,,,,
gratuitous,G R AH0 T UW1 AH0 T AH0 S,74,,,,,,,,,,1,,,,,,
greek,G R IY1 K,246,,,,,,,,,,,,,,,,1
gregarious,G R AH0 G EH1 R IY0 AH0 S,16,,,,,,,,,,,,,,1,,
grim,G R IH1 M,133,,,,,,,,,,,,,,,1,
grisly,G R IH1 Z L IY0,18,,,,,,,,,,,,,,,,1
grotesque,G R OW0 T EH1 S K,51,,,,,,,,,,,,,,,,1
grouchy,G R AW1 CH IY0,3,,,,,,,,,,1,,,,,,
grovelling,,18,,,,,,,,1,,,,,,,,
grown-up,G R OW1 N AH2 P,13,,,,,,,,,,,,,,,,1
grubby,G R AH1 B IY0,30,,,,,,,,,,,,,,,1,
gruelling,,12,,,,,,,,,,,,,,,,1
gymnastical,,0,,,,,,,,,,,,,,,,1
habitual,HH AH0 B IH1 CH UW0 AH0 L,54,,,,,,,,1,,,,,,,,
half-dead,,1,,,,,,,,,,,,,,,,1
harmful,HH AA1 R M F AH0 L,59,,,,,,1,,,,,,,,,,
harmonious,HH AA0 R M OW1 N IY0 AH0 S,63,,,,,,,,,,,,,,,,1
hasty,HH EY1 S T IY0,94,1,,,,,,,,,,,,,,,
haunting,HH AO1 N T IH0 NG,87,,,,,,,,,,,,,,,,1
head-mistressy,,0,,,,,,,,,,,,,,,,1
heartening,HH AA1 R T AH0 N IH0 NG,14,,,,1,,,,,,,,,,,,
heartwarming,HH AA1 R T W AO2 R M IH0 NG,13,,,,,,,,,,1,,,,,,
heated,HH IY1 T AH0 D,89,,,,,,,,,,,,,,,,1
hellish,HH EH1 L IH0 SH,28,,,,,,,,,,,,,,,,1
heraldic,HH EH0 R AE1 L D IH0 K,9,,1,,,,,,,,,,,,,,
heroic,HH IH0 R OW1 IH0 K,124,,1,,,,,,,,,,,,,,
heterogeneous,HH EH2 T ER0 AH0 JH IY1 N Y AH0 S,13,,,,,,,,,,,,,,1,,
hidden,HH IH1 D AH0 N,426,,,,,,,,1,,,,,,,,
high-minded,HH AY2 M AY1 N D IH0 D,25,,,,,,1,,,,,,,,,,
high-performance,,4,,,,,,,,,,,,,,,,1
high-principled,,0,,,,,,,,,,,,,,,,1
high-profile,HH AY2 P R OW1 F AY0 L,11,,,,,,,,,,,,,,1,,
high-tech,HH AY2 T EH1 K,50,,,,,,,,,,1,,,,,,
hip,HH IH1 P,36,,,,,,,,,1,,,,,,,
hoarse,HH AO1 R S,49,,,,,,,,,,,,,,,1,
homoerotic,,6,,,,,,,,,,,,,,,,1
homogeneous,HH OW2 M AH0 JH IY1 N IY0 AH0 S,14,,,,,,,,,,,,,,,,1
homogenous,HH AH0 M AA1 JH AH0 N AH0 S,5,,,,,,1,,,,,,,,,,
hooked,HH UH1 K T,68,,,,,,,,1,,,,,,,,
horrid,HH AO1 R AH0 D,74,,1,,,,,,,,,,,,,,
horrific,HH AO0 R IH1 F IH0 K,50,,,,,,1,,,,,,,,,,
horrifying,HH AO1 R AH0 F AY2 IH0 NG,42,,,,,,,,,,1,,,,,,
hospitable,HH AA1 S P IH1 T AH0 B AH0 L,34,,,,,,,,,,1,,,,,,
how-to,,2,,,,,,,,,,,,,,1,,
humbled,HH AH1 M B AH0 L D,103,,,,,,,,1,,,,,,,,
humid,HH Y UW1 M AH0 D,30,,,,,,,,,,,,,,,,1
humorous,HH Y UW1 M ER0 AH0 S,133,,,,,,,,,,1,,,,,,
hygienic,,14,,,,,,,,,,,,,,,,1
hysterical,HH IH0 S T EH1 R IH0 K AH0 L,54,,1,,,,,,,,,,,,,,
icy,AY1 S IY0,88,,,,,,,,,,,,,,,1,
ideal,AY0 D IY1 L,279,,,,,,1,,,,,,,,,,
idle,AY1 D AH0 L,247,,,,,,,1,,,,,,,,,
illegal,IH2 L IY1 G AH0 L,299,,,,,,,,,,,,,,,,1
illegitimate,IH2 L IH0 JH IH1 T AH0 M IH0 T,21,,,,,,,,,,,,,,1,,
immense,IH2 M EH1 N S,274,,,,,,,,,,,,,,,,1
immortal,IH2 M AO1 R T AH0 L,167,,1,,,,,,,,,,,,,,
impenetrable,IH2 M P EH1 N AH0 T R AH0 B AH0 L,31,,,,,,,,,,,,,,1,,
impersonal,IH2 M P ER1 S AH0 N AH0 L,21,,,,,,1,,,,,,,,,,
impetuous,IH2 M P EH1 CH W AH0 S,27,,1,,,,,,,,,,,,,,
implausible,IH2 M P L AO1 Z AH0 B AH0 L,29,,,,,,,,,,1,,,,,,
implicit,IH2 M P L IH1 S AH0 T,49,,,,,,,,1,,,,,,,,
imposed,IH2 M P OW1 Z D,63,,,,,,,,1,,,,,,,,
impregnable,IH2 M P R EH1 G N AH0 B AH0 L,61,,,,,,,,,,,,,,,,1
improbable,IH2 M P R AA1 B AH0 B AH0 L,46,,,,,,1,,,,,,,,,,
in-depth,IH0 N D EH1 P TH,9,,,,,,,,,,,,,,1,,
inaccurate,IH2 N AE1 K Y ER0 AH0 T,65,,,,,,,,,,,,,,1,,
incapable,IH2 N K EY1 P AH0 B AH0 L,109,,,,,,,,,,1,,,,,,
incensed,IH1 N S EH2 N S T,28,,1,,,,,,,,,,,,,,
incompatible,IH2 N K AH0 M P AE1 T AH0 B AH0 L,126,,1,,,,,,,,,,,,,,
incomprehensible,IH2 NG K AA2 M P R AH0 HH EH1 N S IH0 B AH0 L,96,,,,,,,,,,,,,,,,1
incongruous,IH2 NG K AO1 NG R UW0 AH0 S,33,,,,,,,,1,,,,,,,,
inconsiderate,,28,,1,,,,,,,,,,,,,,
incumbent,IH2 N K AH1 M B AH0 N T,74,,,,,,1,,,,,,,,,,
incurable,IH2 N K Y UH1 R AH0 B AH0 L,42,,1,,,,,,,,,,,,,,
indeterminate,IH2 N D IH0 T ER1 M IH0 N IH0 T,6,,,,,,,,,,1,,,,,,
indirect,IH2 N D ER0 EH1 K T,80,,,,,,,,,,,,,,,,1
ineffective,IH2 N IH0 F EH1 K T IH0 V,75,,,,,,1,,,,,,,,,,
inept,IH2 N EH1 P T,80,,,,,,,,,,1,,,,,,
inestimable,,38,,,,,,,,1,,,,,,,,
inexorable,IH2 N EH1 K S ER0 AH0 B AH0 L,25,,,,,,,,1,,,,,,,,
inexperienced,IH0 N IH0 K S P IH1 R IY0 AH0 N S T,68,,,,,,1,,,,,,,,,,
infantile,IH1 N F AH0 N T IH0 L,13,,,,,,,,,,1,,,,,,
inferior,IH2 N F IH1 R IY0 ER0,206,,1,,,,,,,,,,,,,,
infirm,IH0 N F ER1 M,20,1,,,,,,,,,,,,,,,
infrequent,IH2 N F R IY1 K W AH0 N T,48,,,,,,,,,,,,,,,,1
infuriating,IH2 N F Y UH1 R IY0 EY2 T IH0 NG,28,,,,,,,,,,1,,,,,,
ingenious,IH2 N JH IY1 N Y AH0 S,72,,1,,,,,,,,,,,,,,
inhabited,IH2 N HH AE1 B AH0 T AH0 D,70,,1,,,,,,,,,,,,,,
inhuman,IH2 N HH Y UW1 M AH0 N,41,,1,,,,,,,,,,,,,,
inimical,IH2 N IH1 M IH0 K AH0 L,13,,1,,,,,,,,,,,,,,
injured,IH1 N JH ER0 D,177,,,,,,,,,,,,,,,,1
inquiring,IH2 N K W AY1 ER0 IH0 NG,29,,,,,,,,,,,,,,,,1
insane,IH2 N S EY1 N,99,,,,,,,,,,,,,,1,,
insecure,IH1 N S AH0 K Y ER0,34,,,,,,,,,,1,,,,,,
insignificant,IH2 N S IH0 G N Y IH1 F IH0 K AH0 N T,66,,,,,,,,1,,,,,,,,
insistent,IH2 N S IH1 S T AH0 N T,25,,,,,,,,,,,,,,,,1
inspired,IH2 N S P AY1 ER0 D,110,,,,,,,,,,1,,,,,,
instant,IH1 N S T AH0 N T,171,,,,,,,,1,,,,,,,,
instrumental,IH2 N S T R AH0 M EH1 N T AH0 L,97,,,,,,1,,,,,,,,,,
integral,IH1 N T AH0 G R AH0 L,58,,,,,,,,,,,,,,,,1
intemperate,IH2 N T EH1 M P ER0 AH0 T,9,,,,,,,,1,,,,,,,,
intent,IH2 N T EH1 N T,228,,1,,,,,,,,,,,,,,
internal,IH2 N T ER1 N AH0 L,642,,,,,,,,1,,,,,,,,
interpretative,,1,,,,,,,,,,,,,,,,1
interrelated,IH2 N T ER0 R IH0 L EY1 T IH0 D,9,,,,,,1,,,,,,,,,,
intoxicated,IH0 N T AA1 K S AH0 K EY2 T IH0 D,19,,,,,,,,,,,,,,,,1
intractable,IH2 N T R AE1 K T AH0 B AH0 L,12,,,,,,,,,,,,,,,,1
intrepid,IH0 N T R EH1 P AH0 D,22,,,,,,,,,,,,,,,,1
intrinsic,IH2 N T R IH1 N S IH0 K,44,,,,,,1,,,,,,,,,,
intrusive,IH2 N T R UW1 S IH0 V,26,,,,,,1,,,,,,,,,,
inveterate,IH2 N V EH1 T ER0 AH0 T,16,,,,,,,,1,,,,,,,,
invincible,IH2 N V IH1 N S AH0 B AH0 L,32,,,,,,,,1,,,,,,,,
inviting,IH2 N V AY1 T IH0 NG,82,,1,,,,,,,,,,,,,,
irascible,IH2 R AE1 S IH0 B AH0 L,4,,,,,,,,,,,,,,,,1
irate,AY0 R EY1 T,25,,,,,,,,,,,,,,,,1
iron,AY1 ER0 N,155,,,,1,,,,,,,,,,,,
ironic,AY0 R AA1 N IH0 K,84,,,,,,,,,,1,,,,,,
irrational,IH2 R AE1 SH AH0 N AH0 L,96,,,,,,,,1,,,,,,,,
irregular,IH2 R EH1 G Y AH0 L ER0,65,,,,,,1,,,,,,,,,,
itchy,IH1 CH IY0,6,,,,,,,,,,,,,,,,1
jaded,JH EY1 D AH0 D,17,,,,,,,,,,1,,,,,,
japanese,JH AE2 P AH0 N IY1 Z,340,,,,,,1,,,,,,,,,,
jazz-rock,,0,,,,,,,,,,,,,,,,1
jocular,JH AA1 K Y AH0 L ER0,4,,,,,,,,,,,,,,,,1
jovial,JH OW1 V IY0 AH0 L,19,,1,,,,,,,,,,,,,,
jubilant,JH UW1 B AH0 L AH0 N T,36,,,,,,,,1,,,,,,,,
just,JH AH1 S T,93,,,,,,,,,,,,,,,,1
justified,JH AH1 S T AH0 F AY2 D,165,,,,,,,,,,,,,,,,1
kinky,K IH1 NG K IY0,13,,,,,,,,,1,,,,,,,
knife-like,,0,,,,,,,,,,,,,,,,1
knowing,N OW1 IH0 NG,43,,,,,,,,,,1,,,,,,
known,N OW1 N,647,,1,,,,,,,,,,,,,,
laborious,L AH0 B AO1 R IY0 AH0 S,44,,,,,,,,1,,,,,,,,
laid-back,,5,,,,,,,,,,,,,,,,1
lame,L EY1 M,192,,,,,,,,,,1,,,,,,
lamented,L AH0 M EH1 N T IH0 D,39,,,,,,,,1,,,,,,,,
lanky,L AE1 NG K IY0,26,,,,,,,,,1,,,,,,,
laudable,L AO1 D AH0 B AH0 L,41,,,,,,1,,,,,,,,,,
law-abiding,,37,,,,,,1,,,,,,,,,,
lax,L AE1 K S,22,,,,,,,,1,,,,,,,,
lay-oriented,,0,,,,,,,,,,,,,,,,1
layered,L EY1 ER0 D,11,,,,,,,,,,1,,,,,,
legendary,L EH1 JH AH0 N D EH2 R IY0,188,,,,,,,,,,,,,,,,1
legitimate,L AH0 JH IH1 T AH0 M AH0 T,265,,,,,,,,,,,,,,,,1
lengthened,L EH1 NG TH AH0 N D,21,,,,,,,,1,,,,,,,,
lengthy,L EH1 NG TH IY0,139,,,,,,,,,,,,,,,1,
lewd,L UW1 D,20,,1,,,,,,,,,,,,,,
liberated,L IH1 B ER2 EY2 T IH0 D,39,,,,,,,,,,1,,,,,,
lifeless,L AY1 F L AH0 S,81,,,,,,,,,,1,,,,,,
lighthearted,L AY1 T HH AA2 R T IH0 D,20,,,,,,,,,,1,,,,,,
likeable,L AY1 K AH0 B AH0 L,45,,,,,,,,,,1,,,,,,
liked,L AY1 K T,18,,1,,,,,,,,,,,,,,
liquid,L IH1 K W AH0 D,139,,,,,,,,,,,,,,,,1
little,L IH1 T AH0 L,8448,,,,,,,,,,1,,,,,,
lived-in,,0,,,,,,,,,,,,,,,,1
living,L IH1 V IH0 NG,878,,,,,,,,,,,,,,,,1
loath,L OW1 TH,53,,1,,,,,,,,,,,,,,
loathsome,L OW1 DH S AH0 M,64,,1,,,,,,,,,,,,,,
long-term,L AO1 NG T ER1 M,198,,,,,,1,,,,,,,,,,
loony,L UW1 N IY0,2,,,,,,,,,1,,,,,,,
loquacious,L OW0 K W EY1 SH AH0 S,9,,,,,,,,,,1,,,,,,
lordly,L AO1 R D L IY2,10,,,,,,,,1,,,,,,,,
lost,L AO1 S T,622,,1,,,,,,,,,,,,,,
loth,L AA1 TH,17,,1,,,,,,,,,,,,,,
lovable,L AH1 V AH0 B AH0 L,35,,,,,,,,,,1,,,,,,
loved,L AH1 V D,82,,,,1,,,,,,,,,,,,
low-key,,25,,,,,,,,,,1,,,,,,
low-powered,,3,,,,,,,,,,,,,,,,1
lugubrious,L UW0 G Y UW1 B R IY0 AH0 S,13,,,,,,,,,,,,,,,,1
lush,L AH1 SH,59,,,,,,,,,,,,,,1,,
lustrous,L AH1 S T R AH0 S,23,,,,,,,,1,,,,,,,,
lyrical,L IH1 R IH0 K AH0 L,21,,,,,,,,,,,,,,,,1
macabre,M AH0 K AA1 B R AH0,13,,,,,,,,,,,,,,,,1
major,M EY1 JH ER0,1435,,,,,,,,,,,,,,1,,
malicious,M AH0 L IH1 SH AH0 S,119,,,,,,,,1,,,,,,,,
manic,M AE1 N IH0 K,32,,,,,,,,,,,,,,,,1
manmade,M AE1 N M EY1 D,1,,,,,,,,,,,,,,,,1
mannered,M AE1 N ER0 D,18,,,,,,,,,,1,,,,,,
mannerly,,2,,1,,,,,,,,,,,,,,
masculine,M AE1 S K Y AH0 L AH0 N,46,,,,,,,,,,,,,,,,1
masterful,M AE1 S T ER0 F AH0 L,47,,,,,,,,1,,,,,,,,
meager,M IY1 G ER0,16,,,,1,,,,,,,,,,,,
medical,M EH1 D AH0 K AH0 L,595,,,,,,1,,,,,,,,,,
mental,M EH1 N T AH0 L,377,,,,,,,,,,1,,,,,,
merciless,M ER1 S AH0 L AH0 S,30,,1,,,,,,,,,,,,,,
messy,M EH1 S IY0,28,,,,,,,,,1,,,,,,,
middle,M IH1 D AH0 L,688,,,,,,,,,,1,,,,,,
military,M IH1 L AH0 T EH2 R IY0,2056,,,,,,1,,,,,,,,,,
miraculous,M ER0 AE1 K Y AH0 L AH0 S,55,,,,,,,,1,,,,,,,,
miscellaneous,M IH2 S AH0 L EY1 N IY0 AH0 S,38,,1,,,,,,,,,,,,,,
mischievous,M IH1 S CH AH0 V AH0 S,75,,,,,,1,,,,,,,,,,
missing,M IH1 S IH0 NG,257,,,,,,,,,,,,,,,,1
mixed,M IH1 K S T,267,,,,,,,,,,,,,,1,,
mobile,M OW1 B AH0 L,139,,,,,,,,,,,,,,,,1
moist,M OY1 S T,102,,,,,,,,,,,,,,,1,
morbid,M AO1 R B AH0 D,30,,1,,,,,,,,,,,,,,
mortal,M AO1 R T AH0 L,276,,,,,,,,1,,,,,,,,
mortifying,,17,,1,,,,,,,,,,,,,,
mournful,M AO1 R N F AH0 L,97,,,,,,,,,,,,,,,,1
mouthwatering,,3,,,,,,,,,,,,,,,,1
muddy,M AH1 D IY0,82,,,,,,,,,,,,,,,1,
multidimensional,,0,,,,,,,,,,1,,,,,,
multiform,,5,,1,,,,,,,,,,,,,,
multiprocessing,,1,,,,,,,,,,,,,,,,1
murderous,M ER1 D ER0 AH0 S,64,,,,,,,,,,,,,,,,1
musky,M AH1 S K IY0,5,,1,,,,,,,,,,,,,,
mystifying,M IH1 S T AH0 F AY2 IH0 NG,9,,,,,,,,,,,,,,,,1
naive,N AY2 IY1 V,86,,,,,,,,,,1,,,,,,
narrow-minded,,27,,1,,,,,,,,,,,,,,
naughty,N AO1 T IY0,46,,,,,,,,,,,,,,,1,
navigable,N AE1 V AH0 G AH0 B AH0 L,43,,,,,,,,,,,,1,,,,
negative,N EH1 G AH0 T IH0 V,245,,,,,,,,,,,,,,,,1
negligent,N EH1 G L AH0 JH AH0 N T,33,,,,,,,1,,,,,,,,,
neurotic,N UH0 R AA1 T IH0 K,24,,,,,,,,,,1,,,,,,
nigh,N AY1,300,1,,,,,,,,,,,,,,,
nomadic,N OW0 M AE1 D IH0 K,13,,,,,,,,,,,,,,,,1
nonessential,N AA2 N IH0 S EH1 N SH AH0 L,4,,,,,,1,,,,,,,,,,
northerly,N AO1 R DH ER0 L IY0,7,,,,,,,,,,,,,,,,1
notable,N OW1 T AH0 B AH0 L,176,,1,,,,,,,,,,,,,,
noticeable,N OW1 T AH0 S AH0 B AH0 L,60,,,,,,,,,,1,,,,,,
noticed,N OW1 T AH0 S T,37,,,,,,,,,,1,,,,,,
nutrient,N UW1 T R IY0 AH0 N T,6,,,,,,,,,,,,,,,,1
nutritious,N UW0 T R IH1 SH AH0 S,10,,,,,,,,,,,,,,,,1
obdurate,AA1 B D ER0 AH0 T,14,,,,,,,,1,,,,,,,,
objective,AH0 B JH EH1 K T IH0 V,33,,,,,,,,,,,,,,,,1
oblique,AH0 B L IY1 K,17,,,,,,,,,,,,,,,,1
oblivious,AH0 B L IH1 V IY0 AH0 S,52,,1,,,,,,,,,,,,,,
obscene,AA0 B S IY1 N,40,,1,,,,,,,,,,,,,,
obstinate,AA1 B S T AH0 N AH0 T,42,,,,,,,,1,,,,,,,,
obstructive,AH0 B S T R AH1 K T IH0 V,5,,,,,,,,,,,,,,,,1
old-fashioned,OW2 L D F AE1 SH AH0 N D,129,,1,,,,,,,,,,,,,,
on-the-job,,2,,,,,,1,,,,,,,,,,
one-on-one,W AH1 N AH0 N AA1 N,5,,,,,,,,,,,,,,1,,
onerous,OW1 N ER0 AH0 S,28,,,,,,1,,,,,,,,,,
opaque,OW0 P EY1 K,26,,,,,,,,,,,,,,,,1
open-ended,OW1 P AH0 N EH2 N D AH0 D,11,,,,,,,,,,,,,,,,1
open-minded,,4,,,,,,,,,,,,,,1,,
operatic,AA2 P ER0 AE1 T IH0 K,7,,,,,,,,,,1,,,,,,
operational,AA2 P ER0 EY1 SH AH0 N AH0 L,64,,,,,,,,,,,,,,1,,
opposed,AH0 P OW1 Z D,111,,,,,,1,,,,,,,,,,
opposite,AA1 P AH0 Z AH0 T,452,,,,,,,,1,,,,,,,,
oppressed,AH0 P R EH1 S T,229,,,,,,,,1,,,,,,,,
opulent,AA1 P Y AH0 L AH0 N T,18,,1,,,,,,,,,,,,,,
ordered,AO1 R D ER0 D,239,,,,,,1,,,,,,,,,,
orderly,AO1 R D ER0 L IY0,127,,1,,,,,,,,,,,,,,
organic,AO0 R G AE1 N IH0 K,118,,,,,,,,,,1,,,,,,
orographic,AO2 R AH0 G R AE1 F IH0 K,0,,,,,,,,,,,,,,,,1
outward,AW1 T W ER0 D,353,,,,,,,,1,,,,,,,,
overall,OW1 V ER0 AO2 L,528,,,,,,,,,,,,,,1,,
overcrowded,OW1 V ER0 K R AW2 D IH0 D,30,,,,,,,,,,,,,,,,1
overseas,OW1 V ER0 S IY1 Z,133,,,,,,1,,,,,,,,,,
overweening,,8,,,,,,,,,,,,,,,,1
pacifistic,,0,,,,,,,,,,1,,,,,,
pained,P EY1 N D,53,,1,,,,,,,,,,,,,,
palmy,,3,,1,,,,,,,,,,,,,,
palpable,P AE1 L P AH0 B AH0 L,67,,,,,,,,,,1,,,,,,
pardonable,,3,,,,,,,,1,,,,,,,,
pasty,,3,,,,,,,,,1,,,,,,,
patient,P EY1 SH AH0 N T,209,,,,,,,,1,,,,,,,,
patriotic,P EY2 T R IY0 AA1 T IH0 K,186,,,,,,1,,,,,,,,,,
pendulous,P EH1 N JH AH0 L AH0 S,7,,,,,,,,,,,,,,,,1
penetrating,P EH1 N AH0 T R EY2 T IH0 NG,31,,,,,,,,,,,,,,,,1
peremptory,P ER0 EH1 M P T ER0 IY0,23,,1,,,,,,,,,,,,,,
perishable,P EH1 R IH0 SH AH0 B AH0 L,12,,,,,,,,1,,,,,,,,
perplexing,P ER0 P L EH1 K S IH0 NG,40,,,,,,,,,,,,,,,,1
perspicuous,,0,,,,,,,,1,,,,,,,,
pervasive,P ER0 V EY1 S IH0 V,20,,,,,,1,,,,,,,,,,
philanthropic,F IH2 L AH0 N TH R AA1 P IH0 K,17,,,,,,1,,,,,,,,,,
philosophic,F IH2 L AH0 S AA1 F IH0 K,14,,1,,,,,,,,,,,,,,
piercing,P IH1 R S IH0 NG,70,,1,,,,,,,,,,,,,,
pitiless,P IH1 T IY0 L AH0 S,15,,,,,,,,1,,,,,,,,
pivotal,P IH1 V AH0 T AH0 L,55,,,,,,,,,,1,,,,,,
poetic,P OW0 EH1 T IH0 K,73,,,,,,,,,,1,,,,,,
politicized,P AH0 L IH1 T IH0 S AY2 Z D,0,,,,,,,,,,,,,,,,1
ponderous,P AA1 N D ER0 AH0 S,37,,1,,,,,,,,,,,,,,
populated,P AA1 P Y AH0 L EY2 T IH0 D,21,,,,,,,,,,,,,,,,1
portentous,P AO0 R T EH1 N T AH0 S,14,,1,,,,,,,,,,,,,,
powerless,P AW1 ER0 L AH0 S,100,,,,,,,,,,,,,,,,1
practised,P R AE1 K T IH0 S T,62,,1,,,,,,,,,,,,,,
pragmatic,P R AE0 G M AE1 T IH0 K,23,,,,,,,,,,1,,,,,,
praiseworthy,P R EY1 Z W ER2 DH IY0,20,,,,,,,,,,,,,,,,1
precocious,P R IH0 K OW1 SH AH0 S,8,,,,,,,,,,,,,,,,1
predatory,P R EH1 D AH0 T AO2 R IY0,44,,,,,,,,,,1,,,,,,
pregnant,P R EH1 G N AH0 N T,189,,,,,,,,,,,,,,1,,
prejudiced,P R EH1 JH AH0 D AH0 S T,17,,,,,,,,,,,,,,1,,
preparatory,P R IH0 P EH1 R AH0 T AO2 R IY0,57,,,,,,,,1,,,,,,,,
prepossessing,,1,,1,,,,,,,,,,,,,,
presentable,P R AH0 Z EH1 N T AH0 B AH0 L,5,,1,,,,,,,,,,,,,,
pressurised,,3,,,,,,,,,,,,,,,,1
profane,P R OW0 F EY1 N,117,,,,,,,,,1,,,,,,,
prolix,,0,,,,,,,,,,,,,,,,1
prolonged,P R AH0 L AO1 NG D,116,,1,,,,,,,,,,,,,,
provident,P R AA1 V IH0 D AH0 N T,13,,,,,,,,1,,,,,,,,
provoked,P R AH0 V OW1 K T,25,,1,,,,,,,,,,,,,,
provoking,P R AH0 V OW1 K IH0 NG,32,,,,,,,,1,,,,,,,,
psychological,S AY2 K AH0 L AA1 JH IH0 K AH0 L,143,,,,,,,,,,1,,,,,,
pudgy,P AH1 JH IY0,9,,,,,,,,,,,,,,,1,
puissant,,7,,,,,,,,1,,,,,,,,
punctual,P AH1 NG K CH UW0 AH0 L,29,,,,,,1,,,,,,,,,,
purchasing,P ER1 CH AH0 S IH0 NG,7,,,,,,,,,,,,,,,,1
quality,K W AA1 L AH0 T IY0,429,,,,,,,,,,1,,,,,,
quirky,K W ER1 K IY0,92,,,,,,,,,1,,,,,,,
radiant,R EY1 D IY2 AH0 N T,53,,,,,,,,,,1,,,,,,
raised,R EY1 Z D,249,,,,,,,,1,,,,,,,,
rancorous,R AE1 NG K ER0 AH0 S,2,,,,,,,,1,,,,,,,,
recognizable,R EH2 K AH0 G N AY1 Z AH0 B AH0 L,28,,,,,,,,,,1,,,,,,
recondite,R EH1 K AH0 N D AY2 T,7,,1,,,,,,,,,,,,,,
reducible,R AH0 D UW1 S AH0 B AH0 L,3,,,,,,,,,,,,,,,,1
relative,R EH1 L AH0 T IH0 V,347,,,,,,,,,,,,,,,,1
relieved,R IH0 L IY1 V D,132,,,,,,,,,,,,,,,,1
remiss,R IY0 M IH1 S,9,,,,,,,,1,,,,,,,,
remunerative,R IY0 M Y UW1 N ER0 AH0 T IH0 V,14,,1,,,,,,,,,,,,,,
renewable,R IY0 N UW1 AH0 B AH0 L,31,,,,,,1,,,,,,,,,,
renowned,R IH0 N AW1 N D,72,,,,,,,,1,,,,,,,,
reprehensible,R EH2 P R IH0 HH EH1 N S AH0 B AH0 L,25,,1,,,,,,,,,,,,,,
repressed,R IY0 P R EH1 S T,24,,,,,,,,,,,,,,,,1
reputable,R EH1 P Y AH0 T AH0 B AH0 L,26,,,,,,,,,,1,,,,,,
required,R IY0 K W AY1 ER0 D,907,,,,,,,,1,,,,,,,,
requisite,R EH1 K W AH0 Z AH0 T,151,,,,,,,,1,,,,,,,,
reserved,R IH0 Z ER1 V D,108,,1,,,,,,,,,,,,,,
residential,R EH2 Z IH0 D EH1 N SH AH0 L,114,,,,,,,,,,,,,,,,1
resistless,,11,,1,,,,,,,,,,,,,,
resolved,R IY0 Z AA1 L V D,260,,,,,,,,1,,,,,,,,
resonant,R EH1 Z AH0 N AH0 N T,12,,,,,,,,,,,,,,,,1
restful,R EH1 S T F AH0 L,9,,,,,,,,1,,,,,,,,
retired,R IH0 T AY1 R D,171,,1,,,,,,,,,,,,,,
revealing,R IH0 V IY1 L IH0 NG,22,,,,,,,,,,,,,,,,1
reverent,R EH1 V ER0 AH0 N T,50,,,,,,,,1,,,,,,,,
rife,R AY1 F,27,,,,,,,,,,,,,,,,1
right,R AY1 T,2846,,,,,,,,1,,,,,,,,
rocky,R AA1 K IY0,176,,,,,,,,,,,,,,,1,
roomy,R UW1 M IY0,24,,,,,,,,,,,,,,,,1
rooted,R UW1 T AH0 D,88,,,,,,,,1,,,,,,,,
rosy,R OW1 Z IY0,44,1,,,,,,,,,,,,,,,
rotameric,,0,,,,,,,,,,,,,,,,1
rough-and-readiness,,0,,,,,,,,,,,,,,,,1
rudimentary,R UW2 D AH0 M EH1 N T ER0 IY0,11,,,,,,,,,,,,,,,,1
rueful,R UW1 F AH0 L,31,,,,,,,,,,,,,,,,1
ruinous,R UW1 AH0 N AH0 S,53,,1,,,,,,,,,,,,,,
russian-looking,,0,,,,,,,,,,,,,,,,1
ruthless,R UW1 TH L AH0 S,79,,,,,,,,,,,,,,,,1
said,S EH1 D,1122,,,,,,,,1,,,,,,,,
salacious,S AH0 L EY1 SH AH0 S,6,,,,,,,,,,,,,,,,1
saleable,S EY1 L AH0 B AH0 L,3,,,,,,,,,,,,,,1,,
salutary,S AE1 L Y AH0 T EH2 R IY0,81,,,,,,1,,,,,,,,,,
sanguine,S AE1 NG G W IH0 N,25,,,,,,1,,,,,,,,,,
sappy,,29,,,,,,,,,,1,,,,,,
sarcastic,S AA0 R K AE1 S T IH0 K,39,,,,,,,,,,,,,,,,1
sassy,S AE1 S IY0,10,,,,,,,,,,,1,,,,,
satiric,S AH0 T IH1 R IH0 K,4,,,,,,,,,,1,,,,,,
saturnine,,1,,1,,,,,,,,,,,,,,
scant,S K AE1 N T,44,1,,,,,,,,,,,,,,,
scared,S K EH1 R D,69,,,,,,,,,,1,,,,,,
scattershot,S K AE1 T ER0 SH AA2 T,1,,,,,,,,,,1,,,,,,
scholastic,S K AH0 L AE1 S T IH0 K,9,,,,,,1,,,,,,,,,,
seamless,S IY1 M L AH0 S,33,,,,,,,,,,,,1,,,,
seasoned,S IY1 Z AH0 N D,42,,,,,,,,,,1,,,,,,
secretive,S IY1 K R AH0 T IH0 V,25,,,,,,,,,,,,,,,,1
seductive,S IH0 D AH1 K T IH0 V,29,,,,,,,,,,1,,,,,,
seedy,S IY1 D IY0,25,,,,,,,,,1,,,,,,,
seemly,,11,,,,,,,,1,,,,,,,,
selected,S AH0 L EH1 K T IH0 D,112,,,,,,,,,,1,,,,,,
self-aware,,3,,,,,,,,,,1,,,,,,
self-evident,,13,,1,,,,,,,,,,,,,,
self-important,,6,,,,,,,,,,1,,,,,,
self-rule,,0,,,,,,,,,,,,,,,,1
self-sufficient,S EH2 L F S AH0 F IH1 SH AH0 N T,13,,,,,,1,,,,,,,,,,
self-willed,,2,,1,,,,,,,,,,,,,,
senile,S IY1 N AY2 L,12,,,,,,,,,,1,,,,,,
sensuous,S EH1 N SH AH0 W AH0 S,17,,,,,,,,,,,,,,,,1
sentimental,S EH2 N T AH0 M EH1 N T AH0 L,68,,1,,,,,,,,,,,,,,
separable,,4,,,,,,,,,,,,,,,,1
separate,S EH1 P ER0 EY2 T,380,,,,,,,,,,,,,,,,1
serene,S ER0 IY1 N,48,,,,,,,,,,,,,,,,1
serviceable,S ER1 V AH0 S AH0 B AH0 L,33,,,,,,,,1,,,,,,,,
sexual,S EH1 K SH UW0 AH0 L,458,,,,,,,,,,1,,,,,,
shabby,SH AE1 B IY0,62,1,,,,,,,,,,,,,,,
shady,SH EY1 D IY0,69,1,,,,,,,,,,,,,,,
shaky,SH EY1 K IY0,49,,,,,,,,,1,,,,,,,
shed,SH EH1 D,49,,1,,,,,,,,,,,,,,
sheer,SH IH1 R,204,,,,,,,,,,1,,,,,,
shiny,SH AY1 N IY0,145,,,,,,,,,,,,,,,1,
shocked,SH AA1 K T,120,,1,,,,,,,,,,,,,,
shoddy,SH AA1 D IY0,22,,,,,,,,,1,,,,,,,
short-lived,SH AO1 R T L AY1 V D,32,,,,,,,,,,,,,,,,1
shortsighted,SH AO1 R T S AY1 T IH0 D,12,,1,,,,,,,,,,,,,,
showery,,4,,,,,,,,,,,,,,,,1
showy,SH OW1 IY0,19,,,,,,,,,,1,,,,,,
shrill,SH R IH1 L,60,1,,,,,,,,,,,,,,,
shy,SH AY1,92,,,,,,,,,1,,,,,,,
silent,S AY1 L AH0 N T,827,,1,,,,,,,,,,,,,,
silvery,S IH1 L V ER0 IY0,40,,,,,,,,,,,,,,,,1
sincere,S IH0 N S IH1 R,311,,1,,,,,,,,,,,,,,
sinful,S IH1 N F AH0 L,236,,,,,,,,1,,,,,,,,
single,S IH1 NG G AH0 L,1526,,,,,,,,1,,,,,,,,
skeletal,S K EH1 L AH0 T AH0 L,14,,,,,,,,,,1,,,,,,
skeptical,S K EH1 P T AH0 K AH0 L,29,,,,,,1,,,,,,,,,,
skilled,S K IH1 L D,127,,,,,,1,,,,,,,,,,
skinny,S K IH1 N IY0,49,,,,,,,,,1,,,,,,,
slap-stickish,,0,,,,,,,,,,,,,,1,,
slender,S L EH1 N D ER0,138,,,,,,,,,,,,,,,,1
slipshod,S L IH1 P SH AA2 D,2,,1,,,,,,,,,,,,,,
sluggish,S L AH1 G IH0 SH,93,,,,,,,,,,,,,,,,1
smarmy,S M AA1 R M IY0,11,,,,,,,,,,1,,,,,,
smelly,S M EH1 L IY0,28,,,,,,,,,,,,,,,1,
snappy,S N AE1 P IY0,14,,,,,,,,,,,,,,,1,
snazzy,S N AE1 Z IY0,9,,,,,,,,,,,,,,,1,
snide,S N AY1 D,4,,,,,,,,,1,,,,,,,
snobbish,S N AA1 B IH0 SH,12,,1,,,,,,,,,,,,,,
socialist,S OW1 SH AH0 L AH0 S T,71,,,,,,,,,,,,,,,,1
solicitous,S AH0 L IH1 S AH0 T AH0 S,40,,,,,,1,,,,,,,,,,
soluble,S AA1 L Y AH0 B AH0 L,24,,,,,,,,,,,,,,,,1
somber,S AA1 M B ER0,14,,,,,,,,,,1,,,,,,
sordid,S AO1 R D AH0 D,28,,,,,,,,,,1,,,,,,
sorrowing,,18,,1,,,,,,,,,,,,,,
sought,S AO1 T,679,,,,,,1,,,,,,,,,,
sovereign,S AA1 V R AH0 N,264,,,,,,,,1,,,,,,,,
sparing,S P EH1 R IH0 NG,16,,,,,,,,1,,,,,,,,
specious,S P IY1 SH AH0 S,11,,,,,,,,1,,,,,,,,
speculative,S P EH1 K Y AH0 L AH0 T IH0 V,71,,,,,,,,,,,,,,1,,
spiffy,S P IH1 F IY0,7,,,,,,,,,,,,1,,,,
spiritous,,1,,1,,,,,,,,,,,,,,
spiritualistic,,1,,,,,,,,,,1,,,,,,
splashy,S P L AE1 SH IY0,1,,,,,,,,,,,,,,,1,
spongy,S P AH1 N JH IY0,6,,,,,,,,1,,,,,,,,
spooky,S P UW1 K IY0,20,,,,,,,,,,1,,,,,,
squarish,,2,,,,,,,,,,1,,,,,,
staggering,S T AE1 G ER0 IH2 NG,57,,,,,,,,1,,,,,,,,
staid,S T EY1 D,34,,,,,,,,,,,,,,,,1
standardized,S T AE1 N D ER0 D AY2 Z D,14,,,,,,,,,,,,,,,,1
stark,S T AA1 R K,83,,,,,,,,,,,,,,,1,
startled,S T AA1 R T AH0 L D,76,,,,,,,,,,1,,,,,,
stately,S T EY1 T L IY0,78,,1,,,,,,,,,,,,,,
staunch,S T AO1 N CH,5,1,,,,,,,,,,,,,,,
stealthy,S T EH1 L TH IY0,15,,,,,,,,,,,,,,,1,
steamy,S T IY1 M IY0,13,,,,,,,,,1,,,,,,,
stinky,S T IH1 NG K IY0,10,,,,,,,,,,,1,,,,,
stoic,S T OW1 IH0 K,16,,,,,,,,,,1,,,,,,
stoical,,7,,,,,,,,,,,,,,,,1
stony,S T OW1 N IY0,44,,,,,,,,1,,,,,,,,
stormy,S T AO1 R M IY0,82,,,,,,,,1,,,,,,,,
streamlined,S T R IY1 M L AY2 N D,13,,,,,,,,,,,,,,,,1
strengthened,S T R EH1 NG TH AH0 N D,84,,,,,,,,1,,,,,,,,
struck,S T R AH1 K,355,,,,,,,,1,,,,,,,,
structured,S T R AH1 K CH ER0 D,33,,,,,,,,,,,,,,,,1
stubborn,S T AH1 B ER0 N,66,,,,,,,,,,,,,,,,1
stuck,S T AH1 K,190,,,,,,,,,1,,,,,,,
stylized,S T AY1 L AY2 Z D,17,,,,,,,,,,1,,,,,,
subjective,S AH0 B JH EH1 K T IH0 V,30,,,,,,,,,,,,,,,,1
subtly,S AH1 T AH0 L IY0,3,,,,,,,,,,,,,,,,1
subversive,S AH0 B V ER1 S IH0 V,29,,,,,,,,,,,,,,,,1
sufferable,,4,,1,,,,,,,,,,,,,,
suffering,S AH1 F ER0 IH0 NG,133,,1,,,,,,,,,,,,,,
suggestive,S AH0 JH EH1 S T IH0 V,46,,,,,,,,1,,,,,,,,
sumptuous,S AH1 M P CH W AH0 S,37,,,,,,,,,,,,,,,,1
sunburned,S AH1 N B ER2 N D,2,,1,,,,,,,,,,,,,,
sundry,S AH1 N D R IY0,58,,1,,,,,,,,,,,,,,
sunny,S AH1 N IY0,123,,,,,,,,,,,,,,,1,
super,S UW1 P ER0,268,,,,,,,,,,,,,,,,1
superficial,S UW2 P ER0 F IH1 SH AH0 L,90,,,,,,,,1,,,,,,,,
superior,S UW0 P IH1 R IY0 ER0,465,,,,,,,,,,1,,,,,,
superstitious,S UW2 P ER0 S T IH1 SH AH0 S,40,,1,,,,,,,,,,,,,,
supple,S AH1 P AH0 L,19,,,,,,,,,,,,,,,,1
supportive,S AH0 P AO1 R T IH0 V,42,,,,,,,,,,,,,,,,1
surly,S ER1 L IY0,11,,,,,,,,,,,,,,,,1
sustainable,S AH0 S T EY1 N AH0 B AH0 L,29,,,,,,1,,,,,,,,,,
sustained,S AH0 S T EY1 N D,108,,,,,,,,,,,,,,,,1
swiss,S W IH1 S,60,,,,,,,,,,,,,,,,1
symmetrical,S AH0 M EH1 T R IH0 K AH0 L,16,,,,,,,,,,,,,,,,1
take-home,,5,,,,,,1,,,,,,,,,,
talkative,T AO1 K AH0 T IH0 V,31,,1,,,,,,,,,,,,,,
tame,T EY1 M,73,,,,,,,,,,1,,,,,,
tamed,T EY1 M D,8,,,,,,,,1,,,,,,,,
tangible,T AE1 N JH AH0 B AH0 L,29,,,,1,,,,,,,,,,,,
tantalizing,T AE1 N T AH0 L AY2 Z IH0 NG,7,,,,,,,,,,1,,,,,,
tardy,T AA1 R D IY0,26,,,,,,,,1,,,,,,,,
tasteless,T EY1 S T L AH0 S,44,,,,,,,,,,1,,,,,,
tawdry,T AO1 D R IY0,10,,,,,,,,,,1,,,,,,
tempered,T EH1 M P ER0 D,32,,1,,,,,,,,,,,,,,
tempestuous,T EH2 M P EH1 S CH UW0 AH0 S,32,,,,,,,,,,1,,,,,,
tenacious,T AH0 N EY1 SH AH0 S,11,,,,,,,,1,,,,,,,,
tentative,T EH1 N T AH0 T IH0 V,35,,,,,,,,,,,,,,,,1
terrestrial,T ER0 EH1 S T R IY0 AH0 L,36,,,,,,,,,,,,,,,,1
terrified,T EH1 R AH0 F AY2 D,76,,1,,,,,,,,,,,,,,
tested,T EH1 S T IH0 D,79,,,,,,,,1,,,,,,,,
theoretical,TH IY2 ER0 EH1 T IH0 K AH0 L,66,,,,,,,,,,,,,,,,1
thieving,TH IY1 V IH0 NG,3,,,,,,,,1,,,,,,,,
thirsty,TH ER1 S T IY0,108,,,,,,,,,,,,,,,1,
thorny,TH AO1 R N IY0,28,,,,,,,,,,,,,,,1,
three-dimensional,TH R IY2 Z D IH0 M EH1 N SH AH0 N AH0 L,28,,,,,,,,,,,,,,,,1
tiresome,T AY1 ER0 S AH0 M,81,,1,,,,,,,,,,,,,,
toothsome,,3,,,,,,,,1,,,,,,,,
top,T AA1 P,750,,,,,,,,,,,,,,,,1
torturous,T AO1 R CH UW2 AH0 S,9,,,,,,,,,,1,,,,,,
touched,T AH1 CH T,60,,,,,,,,1,,,,,,,,
touching,T AH1 CH IH0 NG,105,,,,,,,,,,,,,,,,1
trained,T R EY1 N D,195,,,,,,1,,,,,,,,,,
trifling,T R AY1 F L IH0 NG,46,,,,,,,,1,,,,,,,,
trim,T R IH1 M,13,,,,,,,1,,,,,,,,,
trite,T R AY1 T,52,,,,,,,,,,1,,,,,,
trivial,T R IH1 V IY0 AH0 L,109,,1,,,,,,,,,,,,,,
truthful,T R UW1 TH F AH0 L,61,,,,,,,,,,,,,,,,1
tumultuous,T UW2 M AH1 L CH UW2 AH0 S,38,,,,,,,,1,,,,,,,,
tuneful,T UW1 N F AH0 L,9,,,,,,,,1,,,,,,,,
typical,T IH1 P AH0 K AH0 L,350,,,,,,,,,,1,,,,,,
um,AH1 M,32,,,,,,,,,,,,,,,,1
unaccountable,AH2 N AH0 K AW1 N T AH0 B AH0 L,44,,,,,,,,1,,,,,,,,
unbearable,AH0 N B EH1 R AH0 B AH0 L,48,,,,,,,,1,,,,,,,,
unbelievable,AH2 N B AH0 L IY1 V AH0 B AH0 L,98,,,,,,,,,,1,,,,,,
unchecked,AH0 N CH EH1 K T,31,,,,,,1,,,,,,,,,,
uncommon,AH0 N K AA1 M AH0 N,74,,,,,,,,,,,,,,,,1
uncompromising,AH0 N K AA1 M P R AH0 M AY0 Z IH0 NG,22,,1,,,,,,,,,,,,,,
undecided,AH2 N D IH0 S AY1 D IH0 D,30,,,,,,,,,,,,,,,,1
understood,AH2 N D ER0 S T UH1 D,560,,,,,,,,,,1,,,,,,
undetected,AH2 N D IH0 T EH1 K T IH0 D,14,,,,,,,,,,,,,,,,1
undignified,AH0 N D IH1 G N IH0 F AY2 D,12,,,,,,,,,,,,,,,,1
undiscerning,,2,,1,,,,,,,,,,,,,,
undivided,AH2 N D AH0 V AY1 D IH0 D,18,,,,,,,,1,,,,,,,,
unequal,AH0 N IY1 K W AH0 L,67,,,,,,1,,,,,,,,,,
unfathomable,AH0 N F AE1 DH AH0 M AH0 B AH0 L,17,,1,,,,,,,,,,,,,,
unfavourable,,19,,,,,,,,,,,,,,,,1
unfortunate,AH0 N F AO1 R CH AH0 N AH0 T,254,,1,,,,,,,,,,,,,,
unfounded,AH0 N F AW1 N D IH0 D,37,,,,,,1,,,,,,,,,,
unified,Y UW1 N AH0 F AY2 D,45,,,,,,1,,,,,,,,,,
unintelligible,AH2 N IH0 N T EH1 L AH0 JH AH0 B AH0 L,36,,,,,,,,,,1,,,,,,
unintended,AH2 N IH0 N T EH1 N D IH0 D,13,,,,,,,,,,,,,,1,,
unkempt,AH0 N K EH1 M P T,15,,1,,,,,,,,,,,,,,
unknown,AH0 N N OW1 N,436,,,,,,,,1,,,,,,,,
unlikable,,15,,,,,,,,,,1,,,,,,
unlimited,AH0 N L IH1 M AH0 T IH0 D,108,,,,,,1,,,,,,,,,,
unobjectionable,,5,,1,,,,,,,,,,,,,,
unpleasing,,11,,,,,,,,,,,,,,,,1
unpredictable,AH2 N P R IH0 D IH1 K T AH0 B AH0 L,82,,,,,,,,,,,,,,,,1
unreasonable,AH0 N R IY1 Z N AH0 B AH0 L,184,,,,,,1,,,,,,,,,,
unrestrained,AH2 N R IY0 S T R EY1 N D,30,,,,,,,,,,1,,,,,,
unrestricted,AH2 N R IY0 S T R IH1 K T IH0 D,27,,,,,,1,,,,,,,,,,
unsafe,AH0 N S EY1 F,38,,1,,,,,,,,,,,,,,
unseemly,AH0 N S IY1 M L IY0,13,,,,,,,,1,,,,,,,,
unselfish,,12,,1,,,,,,,,,,,,,,
unsettled,AH0 N S EH1 T AH0 L D,97,,,,,,,,,,,,,,,,1
unsettling,AH0 N S EH1 T AH0 L IH0 NG,25,,,,,,,,,,,,,,,,1
unspecified,AH0 N S P EH1 S AH0 F AY2 D,19,,1,,,,,,,,,,,,,,
unsuited,AH0 N S UW1 T IH0 D,14,,,,,,1,,,,,,,,,,
untenable,AH0 N T EH1 N AH0 B AH0 L,9,,,,,,1,,,,,,,,,,
unwilling,AH0 N W IH1 L IH0 NG,155,,,,,,,,1,,,,,,,,
up-to-date,,21,,,,,,,,,,,,,,,,1
uplifting,AH1 P L IH2 F T IH0 NG,13,,,,,,,,,,,,,,,,1
uppity,AH1 P AH0 T IY0,2,,,,,,,,,,,,,,,,1
upscale,AH1 P S K EY2 L,18,,,,,,,,,,,,,,,,1
user-friendly,,90,,,,,,,,,,,,1,,,,
utilitarian,Y UW0 T IH2 L AH0 T EH1 R IY0 AH0 N,9,,,,,,,,,,,,,,,,1
vain,V EY1 N,923,,,,,,,1,,,,,,,,,
value-added,,2,,,,,,,,,,,,,,,,1
valued,V AE1 L Y UW0 D,63,,,,,,,,1,,,,,,,,
vertical,V ER1 T IH0 K AH0 L,72,,,,,,,,,,,,,,,,1
vibrant,V AY1 B R AH0 N T,91,,,,,,,,,,,,,,,,1
vivacious,V AH0 V EY1 SH AH0 S,19,,,,,,,,,,,,,,,,1
voluntaristic,,1,,,,,,,,,,,,,,,,1
voracious,V AO0 R EY1 SH AH0 S,14,,,,,,,,1,,,,,,,,
vulgar,V AH1 L G ER0,70,,1,,,,,,,,,,,,,,
wacky,W AE1 K IY0,40,,,,,,,,,1,,,,,,,
wakeful,,12,,1,,,,,,,,,,,,,,
wanted,W AO1 N T IH0 D,95,,1,,,,,,,,,,,,,,
warlike,W AO1 R L AY2 K,61,,1,,,,,,,,,,,,,,
warty,,1,,,,,,,,,,,,,,,,1
wary,W EH1 R IY0,47,,,,,,,,1,,,,,,,,
wasted,W EY1 S T IH0 D,242,,,,,,,,1,,,,,,,,
well-known,W EH1 L N OW1 N,102,,,,,,,,,,1,,,,,,
well-off,,25,,,,,,,,,,1,,,,,,
wide-ranging,,12,,,,,,,,,,,,,,,,1
wireless,W AY1 R L IH0 S,50,,,,,,,,,,,,,,1,,
womanly,,7,,,,,,,,,,1,,,,,,
worrisome,W ER1 IY0 S AH0 M,9,,,,,,,,,,,,,,,,1
worthless,W ER1 TH L AH0 S,118,,,,,,,,,,,,1,,,,
wounded,W UW1 N D IH0 D,285,,,,,,,,1,,,,,,,,
wounding,W UW1 N D IH0 NG,3,,,,,,,,1,,,,,,,,
writer-reader,,0,,,,,,,,,,,,,,1,,
yielding,Y IY1 L D IH0 NG,94,,1,,,,,,,,,,,,,,
youthful,Y UW1 TH F AH0 L,87,,,,,,,,1,,,,,,,,`;
