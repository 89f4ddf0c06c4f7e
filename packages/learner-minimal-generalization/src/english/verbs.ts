/*!
These verbs are derived from WordNet.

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

WordNet 3.0 Copyright 2006 by Princeton University.  All rights reserved.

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

The pronunciations are from the CMU Pronouncing Dictionary, or derived from its entries.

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

// Made by scripts/english-verbs.ts. Do not edit.

export const weights = {
  BestRule: 0.5498,
  GeneralRule: 0,
  Analogy: 0,
  Phonotactics: 0.2285,
  "*Other": 4.5847,
};

export const verbs: string = `
had,h ˈæ v,h ˈæ d
said,s ˈeɪ,s ˈɛ d
made,m ˈeɪ k,m ˈeɪ d
saw,s ˈi,s ˈɔ
did,d ˈu,d ˈɪ d
knew,n ˈoʊ,n ˈu
came,k ˈʌ m,k ˈeɪ m
gave,ɡ ˈɪ v,ɡ ˈeɪ v
got,ɡ ˈɛ t,ɡ ˈɑ t
took,t ˈeɪ k,t ˈʊ k
found,f ˈaɪ n d,f ˈaʊ n d
seemed,s ˈi m,+d
used,j ˈu z,+d
went,ɡ ˈoʊ,w ˈɛ n t
thought,θ ˈɪ ŋ k,θ ˈɔ t
told,t ˈɛ l,t ˈoʊ l d
became,b ɪ k ˈʌ m,b ɪ k ˈeɪ m
felt,f ˈi l,f ˈɛ l t
began,b ɪ ɡ ˈɪ n,b ɪ ɡ ˈæ n
looked,l ˈʊ k,+t
asked,ˈæ s k,+t
wanted,w ˈɔ n t,+ɪ d
showed,ʃ ˈoʊ,+d
left,l ˈi v,l ˈɛ f t
tried,t ɹ ˈaɪ,+d
heard,h ˈi ɹ,h ˈɝ d
kept,k ˈi p,k ˈɛ p t
held,h ˈoʊ l d,h ˈɛ l d
provided,p ɹ ə v ˈaɪ d,+ɪ d
stood,s t ˈæ n d,s t ˈʊ d
started,s t ˈɑ ɹ t,+ɪ d
included,ɪ n k l ˈu d,+ɪ d
wrote,ɹ ˈaɪ t,ɹ ˈoʊ t
moved,m ˈu v,+d
put,p ˈʊ t,p ˈʊ t
appeared,ə p ˈɪ ɹ,+d
meant,m ˈi n,m ˈɛ n t
ran,ɹ ˈʌ n,ɹ ˈæ n
followed,f ˈɑ l oʊ,+d
turned,t ˈɝ n,+d
called,k ˈɔ l,+d
brought,b ɹ ˈɪ ŋ,b ɹ ˈɔ t
expected,ɪ k s p ˈɛ k t,+ɪ d
played,p l ˈeɪ,+d
lived,l ˈɪ v,+d
believed,b ɪ l ˈi v,+d
considered,k ə n s ˈɪ d ɚ,+d
let,l ˈɛ t,l ˈɛ t
reached,ɹ ˈi tʃ,+t
helped,h ˈɛ l p,+t
met,m ˈi t,m ˈɛ t
worked,w ˈɝ k,+t
received,ɹ ə s ˈi v,+d
continued,k ə n t ˈɪ n j u,+d
served,s ˈɝ v,+d
needed,n ˈi d,+ɪ d
remained,ɹ ɪ m ˈeɪ n,+d
added,ˈæ d,+ɪ d
developed,d ɪ v ˈɛ l ə p,+t
grew,ɡ ɹ ˈoʊ,ɡ ɹ ˈu
led,l ˈi d,l ˈɛ d
paid,p ˈeɪ,+d
happened,h ˈæ p ə n,+d
lied,l ˈaɪ,+d
lay,l ˈaɪ,l ˈeɪ
walked,w ˈɔ k,+t
indicated,ˈɪ n d ə k eɪ t,+ɪ d
sat,s ˈɪ t,s ˈæ t
remembered,ɹ ɪ m ˈɛ m b ɚ,+d
waited,w ˈeɪ t,+ɪ d
required,ɹ i k w ˈaɪ ɚ,+d
spoke,s p ˈi k,s p ˈoʊ k
watched,w ˈɑ tʃ,+t
lost,l ˈu z,l ˈɔ s t
determined,d ɪ t ˈɝ m ə n,+d
placed,p l ˈeɪ s,+t
liked,l ˈaɪ k,+t
read,ɹ ˈi d,ɹ ˈɛ d
passed,p ˈæ s,+t
stopped,s t ˈɑ p,+t
fought,f ˈaɪ t,f ˈɔ t
carried,k ˈæ ɹ i,+d
produced,p ɹ ə d ˈu s,+t
caused,k ˈɑ z,+d
returned,ɹ ɪ t ˈɝ n,+d
learned,l ˈɝ n,+d
learnt,l ˈɝ n,l ˈɝ n t
opened,ˈoʊ p ə n,+d
understood,ʌ n d ɚ s t ˈæ n d,ʌ n d ɚ s t ˈʊ d
offered,ˈɔ f ɚ,+d
changed,tʃ ˈeɪ n dʒ,+d
sent,s ˈɛ n d,s ˈɛ n t
talked,t ˈɔ k,+t
contained,k ə n t ˈeɪ n,+d
increased,ɪ n k ɹ ˈi s,+t
allowed,ə l ˈaʊ,+d
died,d ˈaɪ,+d
entered,ˈɛ n t ɚ,+d
built,b ˈɪ l d,b ˈɪ l t
created,k ɹ i ˈeɪ t,+ɪ d
spent,s p ˈɛ n d,s p ˈɛ n t
reported,ɹ i p ˈɔ ɹ t,+ɪ d
obtained,ə b t ˈeɪ n,+d
decided,d ɪ s ˈaɪ d,+ɪ d
described,d ɪ s k ɹ ˈaɪ b,+d
reduced,ɹ ə d ˈu s,+t
raised,ɹ ˈeɪ z,+d
drove,d ɹ ˈaɪ v,d ɹ ˈoʊ v
covered,k ˈʌ v ɚ,+d
established,ɪ s t ˈæ b l ɪ ʃ,+t
explained,ɪ k s p l ˈeɪ n,+d
studied,s t ˈʌ d i,+d
stayed,s t ˈeɪ,+d
suggested,s ə dʒ ˈɛ s t,+ɪ d
hoped,h ˈoʊ p,+t
represented,ɹ ɛ p ɹ ɪ z ˈɛ n t,+ɪ d
sought,s ˈi k,s ˈɔ t
set,s ˈɛ t,s ˈɛ t
fell,f ˈɔ l,f ˈɛ l
wore,w ˈɛ ɹ,w ˈɔ ɹ
won,w ˈɪ n,w ˈʌ n
faced,f ˈeɪ s,+t
involved,ɪ n v ˈɑ l v,+d
presented,p ɹ i z ˈɛ n t,+ɪ d
accepted,æ k s ˈɛ p t,+ɪ d
proved,p ɹ ˈu v,+d
rose,ɹ ˈaɪ z,ɹ ˈoʊ z
chose,tʃ ˈu z,tʃ ˈoʊ z
expressed,ɪ k s p ɹ ˈɛ s,+t
joined,dʒ ˈɔɪ n,+d
noted,n ˈoʊ t,+ɪ d
failed,f ˈeɪ l,+d
applied,ə p l ˈaɪ,+d
recognized,ɹ ˈɛ k ə ɡ n aɪ z,+d
drew,d ɹ ˈɔ,d ɹ ˈu
existed,ɪ ɡ z ˈɪ s t,+ɪ d
killed,k ˈɪ l,+d
bought,b ˈaɪ,b ˈɔ t
maintained,m eɪ n t ˈeɪ n,+d
assumed,ə s ˈu m,+d
dropped,d ɹ ˈɑ p,+t
occurred,ə k ˈɝ,+d
prevented,p ɹ ɪ v ˈɛ n t,+ɪ d
removed,ɹ i m ˈu v,+d
wondered,w ˈʌ n d ɚ,+d
achieved,ə tʃ ˈi v,+d
wished,w ˈɪ ʃ,+t
hit,h ˈɪ t,h ˈɪ t
formed,f ˈɔ ɹ m,+d
listened,l ˈɪ s ə n,+d
threw,θ ɹ ˈoʊ,θ ɹ ˈu
shot,ʃ ˈu t,ʃ ˈɑ t
sold,s ˈɛ l,s ˈoʊ l d
broke,b ɹ ˈeɪ k,b ɹ ˈoʊ k
filled,f ˈɪ l,+d
realized,ɹ ˈi ə l aɪ z,+d
permitted,p ɚ m ˈɪ t,+ɪ d
forced,f ˈɔ ɹ s,+t
agreed,ə ɡ ɹ ˈi,+d
caught,k ˈæ tʃ,k ˈɔ t
ended,ˈɛ n d,+ɪ d
enjoyed,ɛ n dʒ ˈɔɪ,+d
announced,ə n ˈaʊ n s,+t
forgot,f ɚ ɡ ˈɛ t,f ɚ ɡ ˈɑ t
planned,p l ˈæ n,+d
stated,s t ˈeɪ t,+ɪ d
attended,ə t ˈɛ n d,+ɪ d
dealt,d ˈi l,d ˈɛ l t
observed,ə b z ˈɝ v,+d
rode,ɹ ˈaɪ d,ɹ ˈoʊ d
taught,t ˈi tʃ,t ˈɔ t
cut,k ˈʌ t,k ˈʌ t
discovered,d ɪ s k ˈʌ v ɚ,+d
answered,ˈæ n s ɚ,+d
closed,k l ˈoʊ z,+d
designed,d ɪ z ˈaɪ n,+d
sang,s ˈɪ ŋ,s ˈæ ŋ
stared,s t ˈɛ ɹ,+d
cared,k ˈɛ ɹ,+d
discussed,d ɪ s k ˈʌ s,+t
bore,b ˈɛ ɹ,b ˈɔ ɹ
prepared,p ɹ i p ˈɛ ɹ,+d
resulted,ɹ ɪ z ˈʌ l t,+ɪ d
supported,s ə p ˈɔ ɹ t,+ɪ d
treated,t ɹ ˈi t,+ɪ d
loved,l ˈʌ v,+d
mentioned,m ˈɛ n ʃ ə n,+d
operated,ˈɑ p ɚ eɪ t,+ɪ d
supposed,s ə p ˈoʊ z,+d
reflected,ɹ ɪ f l ˈɛ k t,+ɪ d
shook,ʃ ˈeɪ k,ʃ ˈʊ k
measured,m ˈɛ ʒ ɚ,+d
saved,s ˈeɪ v,+d
smiled,s m ˈaɪ l,+d
compared,k ə m p ˈɛ ɹ,+d
concerned,k ə n s ˈɝ n,+d
ate,ˈi t,ˈeɪ t
fed,f ˈi d,f ˈɛ d
improved,ɪ m p ɹ ˈu v,+d
struck,s t ɹ ˈaɪ k,s t ɹ ˈʌ k
visited,v ˈɪ z ɪ t,+ɪ d
admitted,ə d m ˈɪ t,+ɪ d
imagined,ɪ m ˈæ dʒ ə n,+d
demanded,d ɪ m ˈæ n d,+ɪ d
pushed,p ˈʊ ʃ,+t
based,b ˈeɪ s,+t
denied,d ɪ n ˈaɪ,+d
directed,d ɚ ˈɛ k t,+ɪ d
hanged,h ˈæ ŋ,+d
hung,h ˈæ ŋ,h ˈʌ ŋ
approached,ə p ɹ ˈoʊ tʃ,+t
contributed,k ə n t ɹ ˈɪ b j u t,+ɪ d
destroyed,d ɪ s t ɹ ˈɔɪ,+d
fired,f ˈaɪ ɚ,+d
swung,s w ˈɪ ŋ,s w ˈʌ ŋ
acted,ˈæ k t,+ɪ d
extended,ɪ k s t ˈɛ n d,+ɪ d
finished,f ˈɪ n ɪ ʃ,+t
declared,d ɪ k l ˈɛ ɹ,+d
pulled,p ˈʊ l,+d
refused,ɹ ə f j ˈu z,+d
suffered,s ˈʌ f ɚ,+d
encouraged,ɛ n k ˈɝ ɪ dʒ,+d
filed,f ˈaɪ l,+d
attempted,ə t ˈɛ m p t,+ɪ d
avoided,ə v ˈɔɪ d,+ɪ d
performed,p ɚ f ˈɔ ɹ m,+d
guessed,ɡ ˈɛ s,+t
handled,h ˈæ n d ə l,+d
insisted,ɪ n s ˈɪ s t,+ɪ d
laughed,l ˈæ f,+t
referred,ɹ ə f ˈɝ,+d
regarded,ɹ ɪ ɡ ˈɑ ɹ d,+ɪ d
sounded,s ˈaʊ n d,+ɪ d
tended,t ˈɛ n d,+ɪ d
affected,ə f ˈɛ k t,+ɪ d
claimed,k l ˈeɪ m,+d
completed,k ə m p l ˈi t,+ɪ d
repeated,ɹ ɪ p ˈi t,+ɪ d
shared,ʃ ˈɛ ɹ,+d
settled,s ˈɛ t ə l,+d
touched,t ˈʌ tʃ,+t
gained,ɡ ˈeɪ n,+d
noticed,n ˈoʊ t ə s,+t
shouted,ʃ ˈaʊ t,+ɪ d
flew,f l ˈaɪ,f l ˈu
marked,m ˈɑ ɹ k,+t
missed,m ˈɪ s,+t
replaced,ɹ i p l ˈeɪ s,+t
selected,s ə l ˈɛ k t,+ɪ d
slept,s l ˈi p,s l ˈɛ p t
varied,v ˈɛ ɹ i,+d
eliminated,ɪ l ˈɪ m ə n eɪ t,+ɪ d
controlled,k ə n t ɹ ˈoʊ l,+d
crossed,k ɹ ˈɔ s,+t
employed,ɛ m p l ˈɔɪ,+d
recommended,ɹ ɛ k ə m ˈɛ n d,+ɪ d
supplied,s ə p l ˈaɪ,+d
headed,h ˈɛ d,+ɪ d
spread,s p ɹ ˈɛ d,s p ɹ ˈɛ d
arose,ɚ ˈaɪ z,ɚ ˈoʊ z
lifted,l ˈɪ f t,+ɪ d
published,p ˈʌ b l ɪ ʃ,+t
recalled,ɹ ɪ k ˈɔ l,+d
threatened,θ ɹ ˈɛ t ə n,+d
collected,k ə l ˈɛ k t,+ɪ d
emerged,ɪ m ˈɝ dʒ,+d
identified,aɪ d ˈɛ n t ə f aɪ,+d
named,n ˈeɪ m,+d
replied,ɹ ɪ p l ˈaɪ,+d
arrived,ɚ ˈaɪ v,+d
charged,tʃ ˈɑ ɹ dʒ,+d
fitted,f ˈɪ t,+ɪ d
issued,ˈɪ ʃ u,+d
nodded,n ˈɑ d,+ɪ d
ordered,ˈɔ ɹ d ɚ,+d
proposed,p ɹ ə p ˈoʊ z,+d
rolled,ɹ ˈoʊ l,+d
argued,ˈɑ ɹ ɡ j u,+d
cost,k ˈɔ s t,k ˈɔ s t
introduced,ɪ n t ɹ ə d ˈu s,+t
revealed,ɹ ɪ v ˈi l,+d
hated,h ˈeɪ t,+ɪ d
separated,s ˈɛ p ɚ eɪ t,+ɪ d
worried,w ˈɝ i,+d
beat,b ˈi t,b ˈi t
delivered,d ɪ l ˈɪ v ɚ,+d
demonstrated,d ˈɛ m ə n s t ɹ eɪ t,+ɪ d
informed,ɪ n f ˈɔ ɹ m,+d
travelled,t ɹ ˈæ v ə l,+d
checked,tʃ ˈɛ k,+t
proceeded,p ɹ ə s ˈi d,+ɪ d
rested,ɹ ˈɛ s t,+ɪ d
urged,ˈɝ dʒ,+d
assured,ə ʃ ˈʊ ɹ,+d
derived,d ɚ ˈaɪ v,+d
owned,ˈoʊ n,+d
pointed,p ˈɔɪ n t,+ɪ d
pressed,p ɹ ˈɛ s,+t
recorded,ɹ ə k ˈɔ ɹ d,+ɪ d
adopted,ə d ˈɑ p t,+ɪ d
confronted,k ə n f ɹ ˈʌ n t,+ɪ d
married,m ˈɛ ɹ i,+d
assigned,ə s ˈaɪ n,+d
burned,b ˈɝ n,+d
burnt,b ˈɝ n,b ˈɝ n t
engaged,ɛ n ɡ ˈeɪ dʒ,+d
laid,l ˈeɪ,+d
possessed,p ə z ˈɛ s,+t
promised,p ɹ ˈɑ m ə s,+t
tested,t ˈɛ s t,+ɪ d
attacked,ə t ˈæ k,+t
defined,d ɪ f ˈaɪ n,+d
enabled,ɛ n ˈeɪ b ə l,+d
feared,f ˈɪ ɹ,+d
protected,p ɹ ə t ˈɛ k t,+ɪ d
bent,b ˈɛ n d,b ˈɛ n t
concluded,k ə n k l ˈu d,+ɪ d
estimated,ˈɛ s t ə m eɪ t,+ɪ d
accomplished,ə k ˈɑ m p l ɪ ʃ,+t
bothered,b ˈɑ ð ɚ,+d
cried,k ɹ ˈaɪ,+d
drank,d ɹ ˈɪ ŋ k,d ɹ ˈæ ŋ k
intended,ɪ n t ˈɛ n d,+ɪ d
listed,l ˈɪ s t,+ɪ d
matched,m ˈæ tʃ,+t
counted,k ˈaʊ n t,+ɪ d
experienced,ɪ k s p ˈɪ ɹ i ə n s,+t
illustrated,ˈɪ l ə s t ɹ eɪ t,+ɪ d
opposed,ə p ˈoʊ z,+d
painted,p ˈeɪ n t,+ɪ d
questioned,k w ˈɛ s tʃ ə n,+d
remarked,ɹ ɪ m ˈɑ ɹ k,+t
responded,ɹ ɪ s p ˈɑ n d,+ɪ d
stretched,s t ɹ ˈɛ tʃ,+t
voted,v ˈoʊ t,+ɪ d
acquired,ə k w ˈaɪ ɚ,+d
climbed,k l ˈaɪ m,+d
disappeared,d ɪ s ə p ˈɪ ɹ,+d
ignored,ɪ ɡ n ˈɔ ɹ,+d
managed,m ˈæ n ə dʒ,+d
preserved,p ɹ ə z ˈɝ v,+d
signed,s ˈaɪ n,+d
succeeded,s ə k s ˈi d,+ɪ d
combined,k ə m b ˈaɪ n,+d
defended,d ɪ f ˈɛ n d,+ɪ d
divided,d ɪ v ˈaɪ d,+ɪ d
escaped,ɪ s k ˈeɪ p,+t
hurried,h ˈɝ i,+d
preferred,p ɹ ə f ˈɝ,+d
ranged,ɹ ˈeɪ n dʒ,+d
promoted,p ɹ ə m ˈoʊ t,+ɪ d
afforded,ə f ˈɔ ɹ d,+ɪ d
aided,ˈeɪ d,+ɪ d
fled,f l ˈi,f l ˈɛ d
rejected,ɹ ɪ dʒ ˈɛ k t,+ɪ d
related,ɹ ɪ l ˈeɪ t,+ɪ d
submitted,s ə b m ˈɪ t,+ɪ d
swept,s w ˈi p,s w ˈɛ p t
trained,t ɹ ˈeɪ n,+d
fixed,f ˈɪ k s,+t
gathered,ɡ ˈæ ð ɚ,+d
located,l ˈoʊ k eɪ t,+ɪ d
marched,m ˈɑ ɹ tʃ,+t
shifted,ʃ ˈɪ f t,+ɪ d
computed,k ə m p j ˈu t,+ɪ d
constructed,k ə n s t ɹ ˈʌ k t,+ɪ d
devoted,d ɪ v ˈoʊ t,+ɪ d
displayed,d ɪ s p l ˈeɪ,+d
glanced,ɡ l ˈæ n s,+t
paused,p ˈɔ z,+d
perceived,p ɚ s ˈi v,+d
reminded,ɹ i m ˈaɪ n d,+ɪ d
slid,s l ˈaɪ d,s l ˈɪ d
solved,s ˈɑ l v,+d
approved,ə p ɹ ˈu v,+d
earned,ˈɝ n,+d
figured,f ˈɪ ɡ j ɚ,+d
hid,h ˈaɪ d,h ˈɪ d
hired,h ˈaɪ ɚ,+d
jumped,dʒ ˈʌ m p,+t
leaned,l ˈi n,+d
mounted,m ˈaʊ n t,+ɪ d
purchased,p ˈɝ tʃ ə s,+t
tossed,t ˈɔ s,+t
adjusted,ə dʒ ˈʌ s t,+ɪ d
burst,b ˈɝ s t,b ˈɝ s t
conceived,k ə n s ˈi v,+d
crawled,k ɹ ˈɔ l,+d
danced,d ˈæ n s,+t
dragged,d ɹ ˈæ ɡ,+d
exceeded,ɪ k s ˈi d,+ɪ d
granted,ɡ ɹ ˈæ n t,+ɪ d
interpreted,ɪ n t ˈɝ p ɹ ə t,+ɪ d
scored,s k ˈɔ ɹ,+d
sponsored,s p ˈɑ n s ɚ,+d
stressed,s t ɹ ˈɛ s,+t
survived,s ɚ v ˈaɪ v,+d
viewed,v j ˈu,+d
accompanied,ə k ˈʌ m p ə n i,+d
advanced,ə d v ˈæ n s,+t
authorized,ˈɔ θ ɚ aɪ z,+d
cleared,k l ˈɪ ɹ,+d
constituted,k ˈɑ n s t ə t u t,+ɪ d
grabbed,ɡ ɹ ˈæ b,+d
implied,ɪ m p l ˈaɪ,+d
invited,ɪ n v ˈaɪ t,+ɪ d
released,ɹ i l ˈi s,+t
asserted,ə s ˈɝ t,+ɪ d
ceased,s ˈi s,+t
encountered,ɪ n k ˈaʊ n t ɚ,+d
exercised,ˈɛ k s ɚ s aɪ z,+d
exposed,ɪ k s p ˈoʊ z,+d
furnished,f ˈɝ n ɪ ʃ,+t
guided,ɡ ˈaɪ d,+ɪ d
honored,ˈɑ n ɚ,+d
lacked,l ˈæ k,+t
retired,ɹ ɪ t ˈaɪ ɹ,+d
slipped,s l ˈɪ p,+t
swore,s w ˈɛ ɹ,s w ˈɔ ɹ
washed,w ˈɑ ʃ,+t
abandoned,ə b ˈæ n d ə n,+d
dressed,d ɹ ˈɛ s,+t
peered,p ˈɪ ɹ,+d
poured,p ˈɔ ɹ,+d
predicted,p ɹ ɪ d ˈɪ k t,+ɪ d
pursued,p ɚ s ˈu,+d
quoted,k w ˈoʊ t,+ɪ d
roared,ɹ ˈɔ ɹ,+d
stole,s t ˈi l,s t ˈoʊ l
stepped,s t ˈɛ p,+t
waved,w ˈeɪ v,+d
aimed,ˈeɪ m,+d
altered,ˈɔ l t ɚ,+d
assembled,ə s ˈɛ m b ə l,+d
associated,ə s ˈoʊ s i eɪ t,+ɪ d
attached,ə t ˈæ tʃ,+t
brushed,b ɹ ˈʌ ʃ,+t
committed,k ə m ˈɪ t,+ɪ d
complained,k ə m p l ˈeɪ n,+d
cursed,k ˈɝ s,+t
deserved,d ɪ z ˈɝ v,+d
desired,d ɪ z ˈaɪ ɚ,+d
installed,ɪ n s t ˈɔ l,+d
limited,l ˈɪ m ə t,+ɪ d
organized,ˈɔ ɹ ɡ ə n aɪ z,+d
participated,p ɑ ɹ t ˈɪ s ə p eɪ t,+ɪ d
persuaded,p ɚ s w ˈeɪ d,+ɪ d
rendered,ɹ ˈɛ n d ɚ,+d
rushed,ɹ ˈʌ ʃ,+t
satisfied,s ˈæ t ə s f aɪ,+d
searched,s ˈɝ tʃ,+t
sank,s ˈɪ ŋ k,s ˈæ ŋ k
smelled,s m ˈɛ l,+d
smelt,s m ˈɛ l,s m ˈɛ l t
tore,t ˈɛ ɹ,t ˈɔ ɹ
addressed,ə d ɹ ˈɛ s,+t
appreciated,ə p ɹ ˈi ʃ i eɪ t,+ɪ d
differed,d ˈɪ f ɚ,+d
influenced,ˈɪ n f l u ə n s,+t
investigated,ɪ n v ˈɛ s t ə ɡ eɪ t,+ɪ d
justified,dʒ ˈʌ s t ə f aɪ,+d
rang,ɹ ˈɪ ŋ,ɹ ˈæ ŋ
screamed,s k ɹ ˈi m,+d
trusted,t ɹ ˈʌ s t,+ɪ d
arranged,ɚ ˈeɪ n dʒ,+d
attracted,ə t ɹ ˈæ k t,+ɪ d
composed,k ə m p ˈoʊ z,+d
drilled,d ɹ ˈɪ l,+d
emphasized,ˈɛ m f ə s aɪ z,+d
excluded,ɪ k s k l ˈu d,+ɪ d
hurt,h ˈɝ t,h ˈɝ t
kicked,k ˈɪ k,+t
lighted,l ˈaɪ t,+ɪ d
lit,l ˈaɪ t,l ˈɪ t
proclaimed,p ɹ oʊ k l ˈeɪ m,+d
scheduled,s k ˈɛ dʒ ʊ l,+d
secured,s ɪ k j ˈʊ ɹ,+d
stored,s t ˈɔ ɹ,+d
transformed,t ɹ æ n s f ˈɔ ɹ m,+d
warned,w ˈɔ ɹ n,+d
commanded,k ə m ˈæ n d,+ɪ d
confirmed,k ə n f ˈɝ m,+d
dreamed,d ɹ ˈi m,+d
dreamt,d ɹ ˈi m,d ɹ ˈɛ m t
exploded,ɪ k s p l ˈoʊ d,+ɪ d
favored,f ˈeɪ v ɚ,+d
judged,dʒ ˈʌ dʒ,+d
landed,l ˈæ n d,+ɪ d
lasted,l ˈæ s t,+ɪ d
multiplied,m ˈʌ l t ə p l aɪ,+d
reacted,ɹ i ˈæ k t,+ɪ d
relaxed,ɹ ɪ l ˈæ k s,+t
resisted,ɹ ɪ z ˈɪ s t,+ɪ d
resumed,ɹ ɪ z ˈu m,+d
sensed,s ˈɛ n s,+t
sighed,s ˈaɪ,+d
thrust,θ ɹ ˈʌ s t,θ ɹ ˈʌ s t
transferred,t ɹ æ n s f ˈɝ,+d
absorbed,ə b z ˈɔ ɹ b,+d
accorded,ə k ˈɔ ɹ d,+ɪ d
advised,æ d v ˈaɪ z,+d
assisted,ə s ˈɪ s t,+ɪ d
awaited,ə w ˈeɪ t,+ɪ d
blamed,b l ˈeɪ m,+d
converted,k ə n v ˈɝ t,+ɪ d
disclosed,d ɪ s k l ˈoʊ z,+d
entertained,ɛ n t ɚ t ˈeɪ n,+d
forgave,f ɚ ɡ ˈɪ v,f ɚ ɡ ˈeɪ v
gazed,ɡ ˈeɪ z,+d
handed,h ˈæ n d,+ɪ d
insured,ɪ n ʃ ˈʊ ɹ,+d
locked,l ˈɑ k,+t
muttered,m ˈʌ t ɚ,+d
pleased,p l ˈi z,+d
practiced,p ɹ ˈæ k t ə s,+t
resolved,ɹ i z ˈɑ l v,+d
reviewed,ɹ i v j ˈu,+d
seized,s ˈi z,+d
shined,ʃ ˈaɪ n,+d
shone,ʃ ˈaɪ n,ʃ ˈoʊ n
strengthened,s t ɹ ˈɛ ŋ θ ə n,+d
struggled,s t ɹ ˈʌ ɡ ə l,+d
tied,t ˈaɪ,+d
translated,t ɹ æ n z l ˈeɪ t,+ɪ d
aroused,ɚ ˈaʊ z,+d
bounced,b ˈaʊ n s,+t
breathed,b ɹ ˈi ð,+d
calculated,k ˈæ l k j ə l eɪ t,+ɪ d
commented,k ˈɑ m ɛ n t,+ɪ d
competed,k ə m p ˈi t,+ɪ d
cooked,k ˈʊ k,+t
dared,d ˈɛ ɹ,+d
distinguished,d ɪ s t ˈɪ ŋ ɡ w ɪ ʃ,+t
elected,ɪ l ˈɛ k t,+ɪ d
enforced,ɛ n f ˈɔ ɹ s,+t
expanded,ɪ k s p ˈæ n d,+ɪ d
flashed,f l ˈæ ʃ,+t
flowed,f l ˈoʊ,+d
induced,ɪ n d ˈu s,+t
occupied,ˈɑ k j ə p aɪ,+d
projected,p ɹ ə dʒ ˈɛ k t,+ɪ d
resembled,ɹ ɪ z ˈɛ m b ə l,+d
ruled,ɹ ˈu l,+d
weighed,w ˈeɪ,+d
witnessed,w ˈɪ t n ə s,+t
yelled,j ˈɛ l,+d
analyzed,ˈæ n ə l aɪ z,+d
anticipated,æ n t ˈɪ s ə p eɪ t,+ɪ d
arrested,ɚ ˈɛ s t,+ɪ d
backed,b ˈæ k,+t
condemned,k ə n d ˈɛ m,+d
dried,d ɹ ˈaɪ,+d
entitled,ɛ n t ˈaɪ t ə l,+d
financed,f ɪ n ˈæ n s,+t
grasped,ɡ ɹ ˈæ s p,+t
imposed,ɪ m p ˈoʊ z,+d
impressed,ɪ m p ɹ ˈɛ s,+t
leaped,l ˈi p,+t
leapt,l ˈi p,l ˈɛ p t
prayed,p ɹ ˈeɪ,+d
registered,ɹ ˈɛ dʒ ɪ s t ɚ,+d
sprang,s p ɹ ˈɪ ŋ,s p ɹ ˈæ ŋ
surprised,s ɚ p ɹ ˈaɪ z,+d
yielded,j ˈi l d,+ɪ d
accused,ə k j ˈu z,+d
attained,ə t ˈeɪ n,+d
behaved,b ɪ h ˈeɪ v,+d
benefitted,b ˈɛ n ə f ɪ t,+ɪ d
cited,s ˈaɪ t,+ɪ d
cleaned,k l ˈi n,+d
governed,ɡ ˈʌ v ɚ n,+d
interrupted,ɪ n t ɚ ˈʌ p t,+ɪ d
launched,l ˈɔ n tʃ,+t
lowered,l ˈoʊ ɚ,+d
minded,m ˈaɪ n d,+ɪ d
picked,p ˈɪ k,+t
pretended,p ɹ i t ˈɛ n d,+ɪ d
protested,p ɹ ə t ˈɛ s t,+ɪ d
snapped,s n ˈæ p,+t
stirred,s t ˈɝ,+d
stumbled,s t ˈʌ m b ə l,+d
twisted,t w ˈɪ s t,+ɪ d
whispered,w ˈɪ s p ɚ,+d
appointed,ə p ˈɔɪ n t,+ɪ d
bound,b ˈaɪ n d,b ˈaʊ n d
borrowed,b ˈɑ ɹ oʊ,+d
cast,k ˈæ s t,k ˈæ s t
challenged,tʃ ˈæ l ə n dʒ,+d
compelled,k ə m p ˈɛ l,+d
consulted,k ə n s ˈʌ l t,+ɪ d
contemplated,k ˈɑ n t ə m p l eɪ t,+ɪ d
detected,d ɪ t ˈɛ k t,+ɪ d
dominated,d ˈɑ m ə n eɪ t,+ɪ d
floated,f l ˈoʊ t,+ɪ d
jerked,dʒ ˈɝ k,+t
mattered,m ˈæ t ɚ,+d
stained,s t ˈeɪ n,+d
welcomed,w ˈɛ l k ə m,+d
withdrew,w ɪ ð d ɹ ˈɔ,w ɪ ð d ɹ ˈu
conceded,k ə n s ˈi d,+ɪ d
connected,k ə n ˈɛ k t,+ɪ d
cooperated,k oʊ ˈɑ p ɚ eɪ t,+ɪ d
departed,d ɪ p ˈɑ ɹ t,+ɪ d
effected,ɪ f ˈɛ k t,+ɪ d
exerted,ɪ ɡ z ˈɝ t,+ɪ d
explored,ɪ k s p l ˈɔ ɹ,+d
greeted,ɡ ɹ ˈi t,+ɪ d
licked,l ˈɪ k,+t
persisted,p ɚ s ˈɪ s t,+ɪ d
qualified,k w ˈɑ l ə f aɪ,+d
relieved,ɹ ɪ l ˈi v,+d
restricted,ɹ i s t ɹ ˈɪ k t,+ɪ d
rubbed,ɹ ˈʌ b,+d
shaped,ʃ ˈeɪ p,+t
stimulated,s t ˈɪ m j ə l eɪ t,+ɪ d
wept,w ˈi p,w ˈɛ p t
belonged,b ɪ l ˈɔ ŋ,+d
bet,b ˈɛ t,b ˈɛ t
celebrated,s ˈɛ l ə b ɹ eɪ t,+ɪ d
concentrated,k ˈɑ n s ə n t ɹ eɪ t,+ɪ d
corrected,k ɚ ˈɛ k t,+ɪ d
defeated,d ɪ f ˈi t,+ɪ d
denoted,d ɪ n ˈoʊ t,+ɪ d
dismissed,d ɪ s m ˈɪ s,+t
fastened,f ˈæ s ə n,+d
featured,f ˈi tʃ ɚ,+d
generated,dʒ ˈɛ n ɚ eɪ t,+ɪ d
halted,h ˈɔ l t,+ɪ d
inserted,ɪ n s ˈɝ t,+ɪ d
invented,ɪ n v ˈɛ n t,+ɪ d
objected,ə b dʒ ˈɛ k t,+ɪ d
owed,ˈoʊ,+d
pleaded,p l ˈi d,+ɪ d
pled,p l ˈi d,p l ˈɛ d
plunged,p l ˈʌ n dʒ,+d
preceded,p ɹ ɪ s ˈi d,+ɪ d
squeezed,s k w ˈi z,+d
stemmed,s t ˈɛ m,+d
strove,s t ɹ ˈaɪ v,s t ɹ ˈoʊ v
wandered,w ˈɑ n d ɚ,+d
administered,ə d m ˈɪ n ə s t ɚ,+d
amounted,ə m ˈaʊ n t,+ɪ d
averaged,ˈæ v ɹ ə dʒ,+d
begged,b ˈɛ ɡ,+d
blew,b l ˈoʊ,b l ˈu
buried,b ˈɛ ɹ i,+d
corresponded,k ɔ ɹ ə s p ˈɑ n d,+ɪ d
cracked,k ɹ ˈæ k,+t
evaluated,ɪ v ˈæ l j u eɪ t,+ɪ d
grinned,ɡ ɹ ˈɪ n,+d
instructed,ɪ n s t ɹ ˈʌ k t,+ɪ d
kissed,k ˈɪ s,+t
linked,l ˈɪ ŋ k,+t
modified,m ˈɑ d ə f aɪ,+d
paced,p ˈeɪ s,+t
packed,p ˈæ k,+t
prevailed,p ɹ ɪ v ˈeɪ l,+d
raced,ɹ ˈeɪ s,+t
requested,ɹ ɪ k w ˈɛ s t,+ɪ d
scratched,s k ɹ ˈæ tʃ,+t
speeded,s p ˈi d,+ɪ d
sped,s p ˈi d,s p ˈɛ d
spotted,s p ˈɑ t,+ɪ d
substituted,s ˈʌ b s t ə t u t,+ɪ d
swallowed,s w ˈɑ l oʊ,+d
totalled,t ˈoʊ t ə l,+d
traced,t ɹ ˈeɪ s,+t
wasted,w ˈeɪ s t,+ɪ d
whipped,w ˈɪ p,+t
awakened,ə w ˈeɪ k ə n,+d
characterized,k ˈɛ ɹ ə k t ɚ aɪ z,+d
clutched,k l ˈʌ tʃ,+t
commenced,k ə m ˈɛ n s,+t
communicated,k ə m j ˈu n ə k eɪ t,+ɪ d
commuted,k ə m j ˈu t,+ɪ d
contended,k ə n t ˈɛ n d,+ɪ d
conveyed,k ə n v ˈeɪ,+d
crept,k ɹ ˈi p,k ɹ ˈɛ p t
delayed,d ɪ l ˈeɪ,+d
discouraged,d ɪ s k ˈɝ ɪ dʒ,+d
disturbed,d ɪ s t ˈɝ b,+d
doubted,d ˈaʊ t,+ɪ d
erected,ɪ ɹ ˈɛ k t,+ɪ d
experimented,ɪ k s p ˈɛ ɹ ə m ə n t,+ɪ d
formulated,f ˈɔ ɹ m j ə l eɪ t,+ɪ d
freed,f ɹ ˈi,+d
glued,ɡ l ˈu,+d
isolated,ˈaɪ s ə l eɪ t,+ɪ d
knocked,n ˈɑ k,+t
neglected,n ə ɡ l ˈɛ k t,+ɪ d
negotiated,n ə ɡ ˈoʊ ʃ i eɪ t,+ɪ d
restored,ɹ ɪ s t ˈɔ ɹ,+d
reversed,ɹ ɪ v ˈɝ s,+t
sailed,s ˈeɪ l,+d
spared,s p ˈɛ ɹ,+d
staggered,s t ˈæ ɡ ɚ,+d
straightened,s t ɹ ˈeɪ t ə n,+d
subjected,s ə b dʒ ˈɛ k t,+ɪ d
suspended,s ə s p ˈɛ n d,+ɪ d
sustained,s ə s t ˈeɪ n,+d
thanked,θ ˈæ ŋ k,+t
vanished,v ˈæ n ɪ ʃ,+t
wiped,w ˈaɪ p,+t
barred,b ˈɑ ɹ,+d
captured,k ˈæ p tʃ ɚ,+d
centered,s ˈɛ n t ɚ,+d
clung,k l ˈɪ ŋ,k l ˈʌ ŋ
contracted,k ˈɑ n t ɹ æ k t,+ɪ d
cooled,k ˈu l,+d
crashed,k ɹ ˈæ ʃ,+t
crouched,k ɹ ˈaʊ tʃ,+t
decreased,d ɪ k ɹ ˈi s,+t
deducted,d ɪ d ˈʌ k t,+ɪ d
descended,d ɪ s ˈɛ n d,+ɪ d
doubled,d ˈʌ b ə l,+d
endured,ɛ n d j ˈʊ ɹ,+d
exaggerated,ɪ ɡ z ˈæ dʒ ɚ eɪ t,+ɪ d
forbad,f ɚ b ˈɪ d,f ɚ b ˈæ d
forbade,f ɚ b ˈɪ d,f ɚ b ˈeɪ d
fulfilled,f ʊ l f ˈɪ l,+d
hastened,h ˈeɪ s ə n,+d
lent,l ˈɛ n d,l ˈɛ n t
necessitated,n ə s ˈɛ s ə t eɪ t,+ɪ d
originated,ɚ ˈɪ dʒ ə n eɪ t,+ɪ d
recovered,ɹ ɪ k ˈʌ v ɚ,+d
respected,ɹ ɪ s p ˈɛ k t,+ɪ d
restrained,ɹ i s t ɹ ˈeɪ n,+d
scanned,s k ˈæ n,+d
slammed,s l ˈæ m,+d
specified,s p ˈɛ s ə f aɪ,+d
spun,s p ˈɪ n,s p ˈʌ n
symbolized,s ˈɪ m b ə l aɪ z,+d
tapped,t ˈæ p,+t
tasted,t ˈeɪ s t,+ɪ d
taxed,t ˈæ k s,+t
traded,t ɹ ˈeɪ d,+ɪ d
tumbled,t ˈʌ m b ə l,+d
upheld,ə p h ˈoʊ l d,ə p h ˈɛ l d
accommodated,ə k ˈɑ m ə d eɪ t,+ɪ d
betrayed,b ɪ t ɹ ˈeɪ,+d
bid,b ˈɪ d,b ˈɪ d
bit,b ˈaɪ t,b ˈɪ t
bowed,b ˈaʊ,+d
comprised,k ə m p ɹ ˈaɪ z,+d
confused,k ə n f j ˈu z,+d
convinced,k ə n v ˈɪ n s,+t
coordinated,k oʊ ˈɔ ɹ d ə n eɪ t,+ɪ d
declined,d ɪ k l ˈaɪ n,+d
devised,d ɪ v ˈaɪ z,+d
froze,f ɹ ˈi z,f ɹ ˈoʊ z
gripped,ɡ ɹ ˈɪ p,+t
labelled,l ˈeɪ b ə l,+d
murmured,m ˈɝ m ɚ,+d
obliged,ə b l ˈaɪ dʒ,+d
progressed,p ɹ ə ɡ ɹ ˈɛ s,+t
quit,k w ˈɪ t,k w ˈɪ t
slapped,s l ˈæ p,+t
slashed,s l ˈæ ʃ,+t
swelled,s w ˈɛ l,+d
termed,t ˈɝ m,+d
utilized,j ˈu t ə l aɪ z,+d
affirmed,ə f ˈɝ m,+d
assessed,ə s ˈɛ s,+t
classified,k l ˈæ s ə f aɪ,+d
collapsed,k ə l ˈæ p s,+t
depicted,d ɪ p ˈɪ k t,+ɪ d
dug,d ˈɪ ɡ,d ˈʌ ɡ
enlisted,ɛ n l ˈɪ s t,+ɪ d
equaled,ˈi k w ə l,+d
faded,f ˈeɪ d,+ɪ d
flung,f l ˈɪ ŋ,f l ˈʌ ŋ
guarded,ɡ ˈɑ ɹ d,+ɪ d
heaved,h ˈi v,+d
inherited,ɪ n h ˈɛ ɹ ə t,+ɪ d
initiated,ɪ n ˈɪ ʃ i eɪ t,+ɪ d
inspected,ɪ n s p ˈɛ k t,+ɪ d
instituted,ˈɪ n s t ə t u t,+ɪ d
interfered,ɪ n t ɚ f ˈɪ ɹ,+d
interviewed,ˈɪ n t ɚ v j u,+d
loomed,l ˈu m,+d
minimized,m ˈɪ n ə m aɪ z,+d
obeyed,oʊ b ˈeɪ,+d
parked,p ˈɑ ɹ k,+t
pitched,p ˈɪ tʃ,+t
portrayed,p ɔ ɹ t ɹ ˈeɪ,+d
praised,p ɹ ˈeɪ z,+d
reproduced,ɹ i p ɹ ə d ˈu s,+t
resented,ɹ i z ˈɛ n t,+ɪ d
reserved,ɹ ɪ z ˈɝ v,+d
snatched,s n ˈæ tʃ,+t
staged,s t ˈeɪ dʒ,+d
strained,s t ɹ ˈeɪ n,+d
testified,t ˈɛ s t ə f aɪ,+d
troubled,t ɹ ˈʌ b ə l,+d
winked,w ˈɪ ŋ k,+t
batted,b ˈæ t,+ɪ d
blinked,b l ˈɪ ŋ k,+t
boasted,b ˈoʊ s t,+ɪ d
cherished,tʃ ˈɛ ɹ ɪ ʃ,+t
choked,tʃ ˈoʊ k,+t
confessed,k ə n f ˈɛ s,+t
cured,k j ˈʊ ɹ,+d
deemed,d ˈi m,+d
denounced,d ɪ n ˈaʊ n s,+t
designated,d ˈɛ z ɪ ɡ n eɪ t,+ɪ d
disliked,d ɪ s l ˈaɪ k,+t
ducked,d ˈʌ k,+t
dumped,d ˈʌ m p,+t
evoked,ɪ v ˈoʊ k,+t
exchanged,ɪ k s tʃ ˈeɪ n dʒ,+d
exclaimed,ɪ k s k l ˈeɪ m,+d
filtered,f ˈɪ l t ɚ,+d
fostered,f ˈɑ s t ɚ,+d
founded,f ˈaʊ n d,+ɪ d
functioned,f ˈʌ ŋ k ʃ ə n,+d
guaranteed,ɡ ɛ ɹ ə n t ˈi,+d
merged,m ˈɝ dʒ,+d
patted,p ˈæ t,+ɪ d
preached,p ɹ ˈi tʃ,+t
printed,p ɹ ˈɪ n t,+ɪ d
rained,ɹ ˈeɪ n,+d
revived,ɹ ɪ v ˈaɪ v,+d
scattered,s k ˈæ t ɚ,+d
scrambled,s k ɹ ˈæ m b ə l,+d
seated,s ˈi t,+ɪ d
seceded,s ɪ s ˈi d,+ɪ d
shut,ʃ ˈʌ t,ʃ ˈʌ t
split,s p l ˈɪ t,s p l ˈɪ t
stiffened,s t ˈɪ f ə n,+d
swam,s w ˈɪ m,s w ˈæ m
violated,v ˈaɪ ə l eɪ t,+ɪ d
wheeled,w ˈi l,+d
accelerated,æ k s ˈɛ l ɚ eɪ t,+ɪ d
allotted,ə l ˈɑ t,+ɪ d
appropriated,ə p ɹ ˈoʊ p ɹ i eɪ t,+ɪ d
balanced,b ˈæ l ə n s,+t
bled,b l ˈi d,b l ˈɛ d
blocked,b l ˈɑ k,+t
broadened,b ɹ ˈɔ d ə n,+d
carved,k ˈɑ ɹ v,+d
commended,k ə m ˈɛ n d,+ɪ d
confined,k ə n f ˈaɪ n,+d
crowded,k ɹ ˈaʊ d,+ɪ d
crushed,k ɹ ˈʌ ʃ,+t
damaged,d ˈæ m ə dʒ,+d
defied,d ɪ f ˈaɪ,+d
diminished,d ɪ m ˈɪ n ɪ ʃ,+t
drifted,d ɹ ˈɪ f t,+ɪ d
eased,ˈi z,+d
enlarged,ɛ n l ˈɑ ɹ dʒ,+d
equipped,ɪ k w ˈɪ p,+t
excited,ɪ k s ˈaɪ t,+ɪ d
flourished,f l ˈɝ ɪ ʃ,+t
frowned,f ɹ ˈaʊ n,+d
glowed,ɡ l ˈoʊ,+d
hauled,h ˈɔ l,+d
hurled,h ˈɝ l,+d
injured,ˈɪ n dʒ ɚ,+d
lined,l ˈaɪ n,+d
mailed,m ˈeɪ l,+d
outlined,ˈaʊ t l aɪ n,+d
poked,p ˈoʊ k,+t
posed,p ˈoʊ z,+d
postponed,p oʊ s t p ˈoʊ n,+d
presumed,p ɹ ɪ z ˈu m,+d
rated,ɹ ˈeɪ t,+ɪ d
recruited,ɹ ɪ k ɹ ˈu t,+ɪ d
regretted,ɹ ɪ ɡ ɹ ˈɛ t,+ɪ d
reinforced,ɹ i ɪ n f ˈɔ ɹ s,+t
repelled,ɹ ɪ p ˈɛ l,+d
ripped,ɹ ˈɪ p,+t
shattered,ʃ ˈæ t ɚ,+d
slowed,s l ˈoʊ,+d
smoked,s m ˈoʊ k,+t
spat,s p ˈɪ t,s p ˈæ t
stripped,s t ɹ ˈɪ p,+t
swayed,s w ˈeɪ,+d
telephoned,t ˈɛ l ə f oʊ n,+d
trotted,t ɹ ˈɑ t,+ɪ d
warranted,w ˈɔ ɹ ə n t,+ɪ d
acknowledged,æ k n ˈɑ l ɪ dʒ,+d
amended,ə m ˈɛ n d,+ɪ d
bloomed,b l ˈu m,+d
boiled,b ˈɔɪ l,+d
bored,b ˈɔ ɹ,+d
convicted,k ə n v ˈɪ k t,+ɪ d
discharged,d ɪ s tʃ ˈɑ ɹ dʒ,+d
dripped,d ɹ ˈɪ p,+t
educated,ˈɛ dʒ ə k eɪ t,+ɪ d
erupted,ɪ ɹ ˈʌ p t,+ɪ d
exploited,ˈɛ k s p l ɔɪ t,+ɪ d
eyed,ˈaɪ,+d
focused,f ˈoʊ k ə s,+t
frightened,f ɹ ˈaɪ t ə n,+d
galloped,ɡ ˈæ l ə p,+t
grunted,ɡ ɹ ˈʌ n t,+ɪ d
heated,h ˈi t,+ɪ d
incurred,ɪ n k ˈɝ,+d
invaded,ɪ n v ˈeɪ d,+ɪ d
loaded,l ˈoʊ d,+ɪ d
mingled,m ˈɪ ŋ ɡ ə l,+d
nailed,n ˈeɪ l,+d
neared,n ˈɪ ɹ,+d
penetrated,p ˈɛ n ə t ɹ eɪ t,+ɪ d
planted,p l ˈæ n t,+ɪ d
prompted,p ɹ ˈɑ m p t,+ɪ d
quarreled,k w ˈɔ ɹ ə l,+d
regulated,ɹ ˈɛ ɡ j ə l eɪ t,+ɪ d
repaired,ɹ ɪ p ˈɛ ɹ,+d
rescued,ɹ ˈɛ s k j u,+d
resided,ɹ ɪ z ˈaɪ d,+ɪ d
sacrificed,s ˈæ k ɹ ə f aɪ s,+t
shoved,ʃ ˈʌ v,+d
smashed,s m ˈæ ʃ,+t
supervised,s ˈu p ɚ v aɪ z,+d
surged,s ˈɝ dʒ,+d
surveyed,s ɚ v ˈeɪ,+d
switched,s w ˈɪ tʃ,+t
trailed,t ɹ ˈeɪ l,+d
adapted,ə d ˈæ p t,+ɪ d
advocated,ˈæ d v ə k eɪ t,+ɪ d
beckoned,b ˈɛ k ə n,+d
bellowed,b ˈɛ l oʊ,+d
chased,tʃ ˈeɪ s,+t
chewed,tʃ ˈu,+d
circled,s ˈɝ k ə l,+d
colored,k ˈʌ l ɚ,+d
contacted,k ˈɑ n t æ k t,+ɪ d
contrasted,k ə n t ɹ ˈæ s t,+ɪ d
credited,k ɹ ˈɛ d ə t,+ɪ d
dashed,d ˈæ ʃ,+t
depended,d ɪ p ˈɛ n d,+ɪ d
disagreed,d ɪ s ə ɡ ɹ ˈi,+d
dispelled,d ɪ s p ˈɛ l,+d
dissolved,d ɪ z ˈɑ l v,+d
dwelled,d w ˈɛ l,+d
dwelt,d w ˈɛ l,d w ˈɛ l t
emptied,ˈɛ m p t i,+d
foresaw,f ɔ ɹ s ˈi,f ɔ ɹ s ˈɔ
framed,f ɹ ˈeɪ m,+d
graduated,ɡ ɹ ˈæ dʒ u eɪ t,+ɪ d
ground,ɡ ɹ ˈaɪ n d,ɡ ɹ ˈaʊ n d
invoked,ɪ n v ˈoʊ k,+t
lurched,l ˈɝ tʃ,+t
mixed,m ˈɪ k s,+t
mused,m j ˈu z,+d
notified,n ˈoʊ t ə f aɪ,+d
omitted,oʊ m ˈɪ t,+ɪ d
overlooked,ˈoʊ v ɚ l ʊ k,+t
panted,p ˈæ n t,+ɪ d
perpetuated,p ɚ p ˈɛ tʃ ə w eɪ t,+ɪ d
pertained,p ɚ t ˈeɪ n,+d
photographed,f ˈoʊ t ə ɡ ɹ æ f,+t
piled,p ˈaɪ l,+d
polished,p ˈɑ l ɪ ʃ,+t
pounded,p ˈaʊ n d,+ɪ d
provoked,p ɹ ə v ˈoʊ k,+t
punished,p ˈʌ n ɪ ʃ,+t
reared,ɹ ˈɪ ɹ,+d
reckoned,ɹ ˈɛ k ə n,+d
recounted,ɹ ɪ k ˈaʊ n t,+ɪ d
renewed,ɹ ɪ n ˈu,+d
retreated,ɹ i t ɹ ˈi t,+ɪ d
retrieved,ɹ i t ɹ ˈi v,+d
risked,ɹ ˈɪ s k,+t
robbed,ɹ ˈɑ b,+d
rotated,ɹ ˈoʊ t eɪ t,+ɪ d
shrugged,ʃ ɹ ˈʌ ɡ,+d
snowed,s n ˈoʊ,+d
speculated,s p ˈɛ k j ə l eɪ t,+ɪ d
sprawled,s p ɹ ˈɔ l,+d
stamped,s t ˈæ m p,+t
summoned,s ˈʌ m ə n,+d
tempted,t ˈɛ m p t,+ɪ d
terminated,t ˈɝ m ə n eɪ t,+ɪ d
tightened,t ˈaɪ t ə n,+d
tilted,t ˈɪ l t,+ɪ d
trimmed,t ɹ ˈɪ m,+d
uttered,ˈʌ t ɚ,+d
woke,w ˈeɪ k,w ˈoʊ k
weakened,w ˈi k ə n,+d
whirled,w ˈɝ l,+d
wrapped,ɹ ˈæ p,+t
wrecked,ɹ ˈɛ k,+t
abolished,ə b ˈɑ l ɪ ʃ,+t
affixed,ə f ˈɪ k s,+t
alerted,ə l ˈɝ t,+ɪ d
applauded,ə p l ˈɔ d,+ɪ d
blushed,b l ˈʌ ʃ,+t
bounded,b ˈaʊ n d,+ɪ d
buzzed,b ˈʌ z,+d
campaigned,k æ m p ˈeɪ n,+d
cancelled,k ˈæ n s ə l,+d
certified,s ˈɝ t ə f aɪ,+d
collaborated,k ə l ˈæ b ɚ eɪ t,+ɪ d
complied,k ə m p l ˈaɪ,+d
compounded,k ə m p ˈaʊ n d,+ɪ d
concealed,k ə n s ˈi l,+d
congratulated,k ə n ɡ ɹ ˈæ tʃ ə l eɪ t,+ɪ d
consumed,k ə n s ˈu m,+d
creaked,k ɹ ˈi k,+t
deduced,d ɪ d ˈu s,+t
deserted,d ɪ z ˈɝ t,+ɪ d
dictated,d ɪ k t ˈeɪ t,+ɪ d
diluted,d aɪ l ˈu t,+ɪ d
doomed,d ˈu m,+d
dwindled,d w ˈɪ n d ə l,+d
embraced,ɛ m b ɹ ˈeɪ s,+t
endorsed,ɛ n d ˈɔ ɹ s,+t
enhanced,ɛ n h ˈæ n s,+t
envied,ˈɛ n v i,+d
equated,ɪ k w ˈeɪ t,+ɪ d
expended,ɪ k s p ˈɛ n d,+ɪ d
flooded,f l ˈʌ d,+ɪ d
furthered,f ˈɝ ð ɚ,+d
gasped,ɡ ˈæ s p,+t
glared,ɡ l ˈɛ ɹ,+d
grumbled,ɡ ɹ ˈʌ m b ə l,+d
hopped,h ˈɑ p,+t
huddled,h ˈʌ d ə l,+d
inflicted,ɪ n f l ˈɪ k t,+ɪ d
integrated,ˈɪ n t ə ɡ ɹ eɪ t,+ɪ d
invested,ɪ n v ˈɛ s t,+ɪ d
knelt,n ˈi l,n ˈɛ l t
lurked,l ˈɝ k,+t
manifested,m ˈæ n ə f ɛ s t,+ɪ d
monitored,m ˈɑ n ə t ɚ,+d
numbered,n ˈʌ m b ɚ,+d
pictured,p ˈɪ k tʃ ɚ,+d
plotted,p l ˈɑ t,+ɪ d
plowed,p l ˈaʊ,+d
pondered,p ˈɑ n d ɚ,+d
posted,p ˈoʊ s t,+ɪ d
probed,p ɹ ˈoʊ b,+d
raged,ɹ ˈeɪ dʒ,+d
relinquished,ɹ ɪ l ˈɪ ŋ k w ɪ ʃ,+t
rented,ɹ ˈɛ n t,+ɪ d
resigned,ɹ ɪ z ˈaɪ n,+d
revised,ɹ ɪ v ˈaɪ z,+d
shaved,ʃ ˈeɪ v,+d
shivered,ʃ ˈɪ v ɚ,+d
shortened,ʃ ˈɔ ɹ t ə n,+d
skipped,s k ˈɪ p,+t
startled,s t ˈɑ ɹ t ə l,+d
stuck,s t ˈɪ k,s t ˈʌ k
streamed,s t ɹ ˈi m,+d
stuffed,s t ˈʌ f,+t
subtracted,s ə b t ɹ ˈæ k t,+ɪ d
suited,s ˈu t,+ɪ d
summarized,s ˈʌ m ɚ aɪ z,+d
surrounded,s ɚ ˈaʊ n d,+ɪ d
suspected,s ə s p ˈɛ k t,+ɪ d
transmitted,t ɹ æ n z m ˈɪ t,+ɪ d
ventured,v ˈɛ n tʃ ɚ,+d
verified,v ˈɛ ɹ ə f aɪ,+d
waged,w ˈeɪ dʒ,+d
wailed,w ˈeɪ l,+d
whistled,w ˈɪ s ə l,+d
widened,w ˈaɪ d ə n,+d
withheld,w ɪ θ h ˈoʊ l d,w ɪ θ h ˈɛ l d
accumulated,ə k j ˈu m j ə l eɪ t,+ɪ d
ached,ˈeɪ k,+t
awarded,ə w ˈɔ ɹ d,+ɪ d
baked,b ˈeɪ k,+t
banged,b ˈæ ŋ,+d
baptized,b æ p t ˈaɪ z,+d
bawled,b ˈɔ l,+d
beamed,b ˈi m,+d
blazed,b l ˈeɪ z,+d
blended,b l ˈɛ n d,+ɪ d
chanted,tʃ ˈæ n t,+ɪ d
chuckled,tʃ ˈʌ k ə l,+d
clamored,k l ˈæ m ɚ,+d
clamped,k l ˈæ m p,+t
compressed,k ə m p ɹ ˈɛ s,+t
coupled,k ˈʌ p ə l,+d
curled,k ˈɝ l,+d
delighted,d ɪ l ˈaɪ t,+ɪ d
despised,d ɪ s p ˈaɪ z,+d
disposed,d ɪ s p ˈoʊ z,+d
dodged,d ˈɑ dʒ,+d
drowned,d ɹ ˈaʊ n,+d
elicited,ɪ l ˈɪ s ɪ t,+ɪ d
ensured,ɛ n ʃ ˈʊ ɹ,+d
exhausted,ɪ ɡ z ˈɔ s t,+ɪ d
fashioned,f ˈæ ʃ ə n,+d
floundered,f l ˈaʊ n d ɚ,+d
forecast,f ˈɔ ɹ k æ s t,f ˈɔ ɹ k æ s t
hugged,h ˈʌ ɡ,+d
imparted,ɪ m p ˈɑ ɹ t,+ɪ d
interested,ˈɪ n t ɹ ə s t,+ɪ d
lessened,l ˈɛ s ə n,+d
lingered,l ˈɪ ŋ ɡ ɚ,+d
manipulated,m ə n ˈɪ p j ə l eɪ t,+ɪ d
mated,m ˈeɪ t,+ɪ d
melted,m ˈɛ l t,+ɪ d
overheard,ˈoʊ v ɚ h ˈi ɹ,ˈoʊ v ɚ h ˈɝ d
plagued,p l ˈeɪ ɡ,+d
popped,p ˈɑ p,+t
precipitated,p ɹ ɪ s ˈɪ p ɪ t eɪ t,+ɪ d
professed,p ɹ ə f ˈɛ s,+t
prohibited,p ɹ oʊ h ˈɪ b ə t,+ɪ d
pumped,p ˈʌ m p,+t
reappeared,ɹ i ə p ˈɪ ɹ,+d
rebuilt,ɹ i b ˈɪ l d,ɹ i b ˈɪ l t
rebutted,ɹ ɪ b ˈʌ t,+ɪ d
repaid,ɹ i p ˈeɪ,+d
sealed,s ˈi l,+d
severed,s ˈɛ v ɚ,+d
shed,ʃ ˈɛ d,ʃ ˈɛ d
shopped,ʃ ˈɑ p,+t
shrank,ʃ ɹ ˈɪ ŋ k,ʃ ɹ ˈæ ŋ k
shuddered,ʃ ˈʌ d ɚ,+d
smoothed,s m ˈu ð,+d
spanned,s p ˈæ n,+d
squared,s k w ˈɛ ɹ,+d
starved,s t ˈɑ ɹ v,+d
steered,s t ˈɪ ɹ,+d
sued,s ˈu,+d
swooped,s w ˈu p,+t
timed,t ˈaɪ m,+d
tucked,t ˈʌ k,+t
upset,ˈʌ p s ɛ t,ˈʌ p s ɛ t
veered,v ˈɪ ɹ,+d
volunteered,v ɑ l ə n t ˈɪ ɹ,+d
worshipped,w ˈɝ ʃ ə p,+t
abstracted,ˈæ b s t ɹ æ k t,+ɪ d
advertised,ˈæ d v ɚ t aɪ z,+d
amused,ə m j ˈu z,+d
appealed,ə p ˈi l,+d
approximated,ə p ɹ ˈɑ k s ə m eɪ t,+ɪ d
assaulted,ə s ˈɔ l t,+ɪ d
awoke,ə w ˈeɪ k,ə w ˈoʊ k
bathed,b ˈeɪ ð,+d
beset,b ɪ s ˈɛ t,b ɪ s ˈɛ t
boarded,b ˈɔ ɹ d,+ɪ d
boosted,b ˈu s t,+ɪ d
camped,k ˈæ m p,+t
clambered,k l ˈæ m b ɚ,+d
complicated,k ˈɑ m p l ə k eɪ t,+ɪ d
confided,k ə n f ˈaɪ d,+ɪ d
conquered,k ˈɑ ŋ k ɚ,+d
damned,d ˈæ m,+d
deceived,d ɪ s ˈi v,+d
deposited,d ə p ˈɑ z ɪ t,+ɪ d
disapproved,d ɪ s ə p ɹ ˈu v,+d
discerned,d ɪ s ˈɝ n,+d
disrupted,d ɪ s ɹ ˈʌ p t,+ɪ d
distilled,d ɪ s t ˈɪ l,+d
donated,d ˈoʊ n eɪ t,+ɪ d
echoed,ˈɛ k oʊ,+d
elaborated,ɪ l ˈæ b ɚ eɪ t,+ɪ d
elevated,ˈɛ l ə v eɪ t,+ɪ d
embodied,ɪ m b ˈɑ d i,+d
enriched,ɛ n ɹ ˈɪ tʃ,+t
ensued,ɪ n s ˈu,+d
envisioned,ɛ n v ˈɪ ʒ ə n,+d
escorted,ɛ s k ˈɔ ɹ t,+ɪ d
evolved,ɪ v ˈɑ l v,+d
excused,ɪ k s k j ˈu z,+d
flapped,f l ˈæ p,+t
flattened,f l ˈæ t ə n,+d
flattered,f l ˈæ t ɚ,+d
glazed,ɡ l ˈeɪ z,+d
gleamed,ɡ l ˈi m,+d
gouged,ɡ ˈaʊ dʒ,+d
groaned,ɡ ɹ ˈoʊ n,+d
groped,ɡ ɹ ˈoʊ p,+t
hailed,h ˈeɪ l,+d
harbored,h ˈɑ ɹ b ɚ,+d
heeded,h ˈi d,+ɪ d
hinted,h ˈɪ n t,+ɪ d
hovered,h ˈʌ v ɚ,+d
impaired,ɪ m p ˈɛ ɹ,+d
incorporated,ɪ n k ˈɔ ɹ p ɚ eɪ t,+ɪ d
inhibited,ɪ n h ˈɪ b ə t,+ɪ d
injected,ɪ n dʒ ˈɛ k t,+ɪ d
intensified,ɪ n t ˈɛ n s ə f aɪ,+d
intersected,ɪ n t ɚ s ˈɛ k t,+ɪ d
kidded,k ˈɪ d,+ɪ d
lagged,l ˈæ ɡ,+d
mastered,m ˈæ s t ɚ,+d
mistook,m ɪ s t ˈeɪ k,m ɪ s t ˈʊ k
mobilized,m ˈoʊ b ə l aɪ z,+d
mourned,m ˈɔ ɹ n,+d
obscured,ə b s k j ˈʊ ɹ,+d
offset,ˈɔ f s ɛ t,ˈɔ f s ɛ t
phoned,f ˈoʊ n,+d
populated,p ˈɑ p j ə l eɪ t,+ɪ d
prescribed,p ɹ i s k ɹ ˈaɪ b,+d
programmed,p ɹ ˈoʊ ɡ ɹ æ m,+d
rallied,ɹ ˈæ l i,+d
rattled,ɹ ˈæ t ə l,+d
rebelled,ɹ ɪ b ˈɛ l,+d
reconsidered,ɹ i k ə n s ˈɪ d ɚ,+d
rejoiced,ɹ ɪ dʒ ˈɔɪ s,+t
resorted,ɹ ɪ z ˈɔ ɹ t,+ɪ d
roamed,ɹ ˈoʊ m,+d
sampled,s ˈæ m p ə l,+d
sanctioned,s ˈæ ŋ k ʃ ə n,+d
shipped,ʃ ˈɪ p,+t
shocked,ʃ ˈɑ k,+t
signalled,s ˈɪ ɡ n ə l,+d
sinned,s ˈɪ n,+d
sipped,s ˈɪ p,+t
slugged,s l ˈʌ ɡ,+d
snorted,s n ˈɔ ɹ t,+ɪ d
soared,s ˈɔ ɹ,+d
specialized,s p ˈɛ ʃ ə l aɪ z,+d
stooped,s t ˈu p,+t
surrendered,s ɚ ˈɛ n d ɚ,+d
tolerated,t ˈɑ l ɚ eɪ t,+ɪ d
tramped,t ɹ ˈæ m p,+t
transported,t ɹ æ n s p ˈɔ ɹ t,+ɪ d
tugged,t ˈʌ ɡ,+d
unfolded,ə n f ˈoʊ l d,+ɪ d
unified,j ˈu n ə f aɪ,+d
watered,w ˈɔ t ɚ,+d
wound,w ˈaɪ n d,w ˈaʊ n d
wrenched,ɹ ˈɛ n tʃ,+t
allocated,ˈæ l ə k eɪ t,+ɪ d
anchored,ˈæ ŋ k ɚ,+d
assailed,ə s ˈeɪ l,+d
averted,ə v ˈɝ t,+ɪ d
banished,b ˈæ n ɪ ʃ,+t
battled,b ˈæ t ə l,+d
blasted,b l ˈæ s t,+ɪ d
blessed,b l ˈɛ s,+t
boomed,b ˈu m,+d
brooded,b ɹ ˈu d,+ɪ d
calmed,k ˈɑ m,+d
cautioned,k ˈɑ ʃ ə n,+d
charted,tʃ ˈɑ ɹ t,+ɪ d
circulated,s ˈɝ k j ə l eɪ t,+ɪ d
clicked,k l ˈɪ k,+t
clothed,k l ˈoʊ ð,+d
clustered,k l ˈʌ s t ɚ,+d
compensated,k ˈɑ m p ə n s eɪ t,+ɪ d
compiled,k ə m p ˈaɪ l,+d
concurred,k ə n k ˈɝ,+d
consented,k ə n s ˈɛ n t,+ɪ d
contradicted,k ɑ n t ɹ ə d ˈɪ k t,+ɪ d
copied,k ˈɑ p i,+d
coughed,k ˈɔ f,+t
courted,k ˈɔ ɹ t,+ɪ d
decorated,d ˈɛ k ɚ eɪ t,+ɪ d
delegated,d ˈɛ l ə ɡ eɪ t,+ɪ d
deprived,d ɪ p ɹ ˈaɪ v,+d
deteriorated,d ɪ t ˈɪ ɹ i ɚ eɪ t,+ɪ d
dilated,d aɪ l ˈeɪ t,+ɪ d
dined,d ˈaɪ n,+d
discontinued,d ɪ s k ə n t ˈɪ n j u,+d
dispatched,d ɪ s p ˈæ tʃ,+t
disputed,d ɪ s p j ˈu t,+ɪ d
disseminated,d ɪ s ˈɛ m ə n eɪ t,+ɪ d
distorted,d ɪ s t ˈɔ ɹ t,+ɪ d
divorced,d ɪ v ˈɔ ɹ s,+t
drafted,d ɹ ˈæ f t,+ɪ d
enclosed,ɪ n k l ˈoʊ z,+d
engendered,ɛ n dʒ ˈɛ n d ɚ,+d
enrolled,ɛ n ɹ ˈoʊ l,+d
fanned,f ˈæ n,+d
fascinated,f ˈæ s ə n eɪ t,+ɪ d
flopped,f l ˈɑ p,+t
folded,f ˈoʊ l d,+ɪ d
fooled,f ˈu l,+d
fumbled,f ˈʌ m b ə l,+d
generalized,dʒ ˈɛ n ɚ ə l aɪ z,+d
gulped,ɡ ˈʌ l p,+t
haunted,h ˈɔ n t,+ɪ d
hollered,h ˈɑ l ɚ,+d
hunted,h ˈʌ n t,+ɪ d
imitated,ˈɪ m ə t eɪ t,+ɪ d
inclined,ɪ n k l ˈaɪ n,+d
intimated,ˈɪ n t ə m eɪ t,+ɪ d
labored,l ˈeɪ b ɚ,+d
levelled,l ˈɛ v ə l,+d
longed,l ˈɔ ŋ,+d
lunged,l ˈʌ n dʒ,+d
lured,l ˈʊ ɹ,+d
magnified,m ˈæ ɡ n ə f aɪ,+d
marred,m ˈɑ ɹ,+d
memorized,m ˈɛ m ɚ aɪ z,+d
mended,m ˈɛ n d,+ɪ d
motivated,m ˈoʊ t ə v eɪ t,+ɪ d
mumbled,m ˈʌ m b ə l,+d
murdered,m ˈɝ d ɚ,+d
mustered,m ˈʌ s t ɚ,+d
nested,n ˈɛ s t,+ɪ d
overlapped,ˈoʊ v ɚ l æ p,+t
paralleled,p ˈɛ ɹ ə l ɛ l,+d
perched,p ˈɝ tʃ,+t
plodded,p l ˈɑ d,+ɪ d
pricked,p ɹ ˈɪ k,+t
pronounced,p ɹ ə n ˈaʊ n s,+t
pried,p ɹ ˈaɪ,+d
puzzled,p ˈʌ z ə l,+d
ransacked,ɹ ˈæ n s æ k,+t
reaffirmed,ɹ i ə f ˈɝ m,+d
reasoned,ɹ ˈi z ə n,+d
reassured,ɹ i ə ʃ ˈʊ ɹ,+d
reconciled,ɹ ˈɛ k ə n s aɪ l,+d
recurred,ɹ i k ˈɝ,+d
relegated,ɹ ˈɛ l ə ɡ eɪ t,+ɪ d
replenished,ɹ i p l ˈɛ n ɪ ʃ,+t
retraced,ɹ i t ɹ ˈeɪ s,+t
rocked,ɹ ˈɑ k,+t
sagged,s ˈæ ɡ,+d
savored,s ˈeɪ v ɚ,+d
scared,s k ˈɛ ɹ,+d
scraped,s k ɹ ˈeɪ p,+t
scrutinized,s k ɹ ˈu t ə n aɪ z,+d
sentenced,s ˈɛ n t ə n s,+t
showered,ʃ ˈaʊ ɚ,+d
singled,s ˈɪ ŋ ɡ ə l,+d
slumped,s l ˈʌ m p,+t
sniffed,s n ˈɪ f,+t
soaked,s ˈoʊ k,+t
sowed,s ˈaʊ,+d
sparked,s p ˈɑ ɹ k,+t
sprinkled,s p ɹ ˈɪ ŋ k ə l,+d
spurred,s p ˈɝ,+d
subsidized,s ˈʌ b s ɪ d aɪ z,+d
sucked,s ˈʌ k,+t
suppressed,s ə p ɹ ˈɛ s,+t
swarmed,s w ˈɔ ɹ m,+d
swirled,s w ˈɝ l,+d
tailored,t ˈeɪ l ɚ,+d
threaded,θ ɹ ˈɛ d,+ɪ d
tipped,t ˈɪ p,+t
tired,t ˈaɪ ɚ,+d
toasted,t ˈoʊ s t,+ɪ d
trampled,t ɹ ˈæ m p ə l,+d
traversed,t ɹ ˈæ v ɚ s,+t
trudged,t ɹ ˈʌ dʒ,+d
twitched,t w ˈɪ tʃ,+t
underlined,ˈʌ n d ɚ l aɪ n,+d
unlocked,ə n l ˈɑ k,+t
wallowed,w ˈɑ l oʊ,+d
weaved,w ˈi v,+d
wove,w ˈi v,w ˈoʊ v
wired,w ˈaɪ ɚ,+d
withstood,w ɪ θ s t ˈæ n d,w ɪ θ s t ˈʊ d
abused,ə b j ˈu z,+d
activated,ˈæ k t ə v eɪ t,+ɪ d
aggravated,ˈæ ɡ ɹ ə v eɪ t,+ɪ d
alleged,ə l ˈɛ dʒ,+d
amazed,ə m ˈeɪ z,+d
annoyed,ə n ˈɔɪ,+d
armed,ˈɑ ɹ m,+d
ascertained,æ s ɚ t ˈeɪ n,+d
assimilated,ə s ˈɪ m ə l eɪ t,+ɪ d
availed,ə v ˈeɪ l,+d
babbled,b ˈæ b ə l,+d
basked,b ˈæ s k,+t
bestowed,b ɪ s t ˈoʊ,+d
birdied,b ˈɝ d i,+d
blossomed,b l ˈɑ s ə m,+d
bolted,b ˈoʊ l t,+ɪ d
booked,b ˈʊ k,+t
bordered,b ˈɔ ɹ d ɚ,+d
braced,b ɹ ˈeɪ s,+t
bristled,b ɹ ˈɪ s ə l,+d
buffered,b ˈʌ f ɚ,+d
caressed,k ɚ ˈɛ s,+t
cheated,tʃ ˈi t,+ɪ d
choreographed,k ˈɔ ɹ i ə ɡ ɹ æ f,+t
clapped,k l ˈæ p,+t
coaxed,k ˈoʊ k s,+t
comforted,k ˈʌ m f ɚ t,+ɪ d
commemorated,k ə m ˈɛ m ɚ eɪ t,+ɪ d
compromised,k ˈɑ m p ɹ ə m aɪ z,+d
conspired,k ə n s p ˈaɪ ɚ,+d
construed,k ə n s t ɹ ˈu,+d
contaminated,k ə n t ˈæ m ə n eɪ t,+ɪ d
contented,k ə n t ˈɛ n t,+ɪ d
conversed,k ə n v ˈɝ s,+t
coped,k ˈoʊ p,+t
craved,k ɹ ˈeɪ v,+d
crowed,k ɹ ˈoʊ,+d
cruised,k ɹ ˈu z,+d
curtailed,k ɚ t ˈeɪ l,+d
dampened,d ˈæ m p ə n,+d
dangled,d ˈæ ŋ ɡ ə l,+d
darted,d ˈɑ ɹ t,+ɪ d
debated,d ə b ˈeɪ t,+ɪ d
diagnosed,d aɪ ə ɡ n ˈoʊ s,+t
differentiated,d ɪ f ɚ ˈɛ n ʃ i eɪ t,+ɪ d
dipped,d ˈɪ p,+t
disappointed,d ɪ s ə p ˈɔɪ n t,+ɪ d
disregarded,d ɪ s ɹ ɪ ɡ ˈɑ ɹ d,+ɪ d
dived,d ˈaɪ v,+d
dove,d ˈaɪ v,d ˈoʊ v
diverted,d aɪ v ˈɝ t,+ɪ d
downed,d ˈaʊ n,+d
elapsed,ɪ l ˈæ p s,+t
endangered,ɛ n d ˈeɪ n dʒ ɚ,+d
engulfed,ɪ n ɡ ˈʌ l f,+t
epitomized,ɪ p ˈɪ t ə m aɪ z,+d
erased,ɪ ɹ ˈeɪ s,+t
expired,ɪ k s p ˈaɪ ɹ,+d
facilitated,f ə s ˈɪ l ə t eɪ t,+ɪ d
flanked,f l ˈæ ŋ k,+t
flushed,f l ˈʌ ʃ,+t
fretted,f ɹ ˈɛ t,+ɪ d
frustrated,f ɹ ˈʌ s t ɹ eɪ t,+ɪ d
fussed,f ˈʌ s,+t
glimpsed,ɡ l ˈɪ m p s,+t
glorified,ɡ l ˈɔ ɹ ə f aɪ,+d
grappled,ɡ ɹ ˈæ p ə l,+d
grazed,ɡ ɹ ˈeɪ z,+d
grounded,ɡ ɹ ˈaʊ n d,+ɪ d
grouped,ɡ ɹ ˈu p,+t
gushed,ɡ ˈʌ ʃ,+t
hampered,h ˈæ m p ɚ,+d
hindered,h ˈɪ n d ɚ,+d
hooked,h ˈʊ k,+t
indulged,ɪ n d ˈʌ l dʒ,+d
intercepted,ɪ n t ɚ s ˈɛ p t,+ɪ d
lectured,l ˈɛ k tʃ ɚ,+d
lodged,l ˈɑ dʒ,+d
loosened,l ˈu s ə n,+d
maneuvered,m ə n ˈu v ɚ,+d
matured,m ə t j ˈʊ ɹ,+d
molded,m ˈoʊ l d,+ɪ d
narrowed,n ˈɛ ɹ oʊ,+d
nestled,n ˈɛ s ə l,+d
nourished,n ˈɝ ɪ ʃ,+t
officiated,ə f ˈɪ ʃ i eɪ t,+ɪ d
oriented,ˈɔ ɹ i ɛ n t,+ɪ d
paired,p ˈɛ ɹ,+d
parted,p ˈɑ ɹ t,+ɪ d
pasted,p ˈeɪ s t,+ɪ d
patrolled,p ə t ɹ ˈoʊ l,+d
perished,p ˈɛ ɹ ɪ ʃ,+t
pinched,p ˈɪ n tʃ,+t
poised,p ˈɔɪ z,+d
poisoned,p ˈɔɪ z ə n,+d
publicized,p ˈʌ b l ɪ s aɪ z,+d
rammed,ɹ ˈæ m,+d
rapped,ɹ ˈæ p,+t
ratified,ɹ ˈæ t ə f aɪ,+d
rationalized,ɹ ˈæ ʃ ə n ə l aɪ z,+d
reconstructed,ɹ i k ə n s t ɹ ˈʌ k t,+ɪ d
rehearsed,ɹ i h ˈɝ s,+t
reiterated,ɹ i ˈɪ t ɚ eɪ t,+ɪ d
retained,ɹ ɪ t ˈeɪ n,+d
rid,ɹ ˈɪ d,ɹ ˈɪ d
scampered,s k ˈæ m p ɚ,+d
screeched,s k ɹ ˈi tʃ,+t
scrubbed,s k ɹ ˈʌ b,+d
segregated,s ˈɛ ɡ ɹ ə ɡ eɪ t,+ɪ d
sewed,s ˈoʊ,+d
shielded,ʃ ˈi l d,+ɪ d
shuffled,ʃ ˈʌ f ə l,+d
simmered,s ˈɪ m ɚ,+d
simulated,s ˈɪ m j ə l eɪ t,+ɪ d
sketched,s k ˈɛ tʃ,+t
slackened,s l ˈæ k ə n,+d
slaughtered,s l ˈɔ t ɚ,+d
sliced,s l ˈaɪ s,+t
softened,s ˈɔ f ə n,+d
spelled,s p ˈɛ l,+d
splashed,s p l ˈæ ʃ,+t
sprayed,s p ɹ ˈeɪ,+d
staked,s t ˈeɪ k,+t
stalked,s t ˈɔ k,+t
straddled,s t ɹ ˈæ d ə l,+d
stroked,s t ɹ ˈoʊ k,+t
surpassed,s ɚ p ˈæ s,+t
sweated,s w ˈɛ t,+ɪ d
tagged,t ˈæ ɡ,+d
taunted,t ˈɔ n t,+ɪ d
thawed,θ ˈɔ,+d
thumped,θ ˈʌ m p,+t
thwarted,θ w ˈɔ ɹ t,+ɪ d
trapped,t ɹ ˈæ p,+t
triggered,t ɹ ˈɪ ɡ ɚ,+d
twined,t w ˈaɪ n,+d
uncovered,ə n k ˈʌ v ɚ,+d
veiled,v ˈeɪ l,+d
wavered,w ˈeɪ v ɚ,+d
wielded,w ˈi l d,+ɪ d
wiggled,w ˈɪ ɡ ə l,+d
willed,w ˈɪ l,+d
winged,w ˈɪ ŋ,+d
wobbled,w ˈɑ b ə l,+d
wounded,w ˈu n d,+ɪ d
yanked,j ˈæ ŋ k,+t
adjourned,ə dʒ ˈɝ n,+d
aligned,ə l ˈaɪ n,+d
amplified,ˈæ m p l ə f aɪ,+d
appeased,ə p ˈi z,+d
banned,b ˈæ n,+d
bevelled,b ˈɛ v ə l,+d
blinded,b l ˈaɪ n d,+ɪ d
blurred,b l ˈɝ,+d
bridged,b ɹ ˈɪ dʒ,+d
bumped,b ˈʌ m p,+t
bypassed,b ˈaɪ p æ s,+t
calibrated,k ˈæ l ə b ɹ eɪ t,+ɪ d
catered,k ˈeɪ t ɚ,+d
chortled,tʃ ˈɔ ɹ t ə l,+d
clasped,k l ˈæ s p,+t
coated,k ˈoʊ t,+ɪ d
cocked,k ˈɑ k,+t
conditioned,k ə n d ˈɪ ʃ ə n,+d
consigned,k ə n s ˈaɪ n,+d
consisted,k ə n s ˈɪ s t,+ɪ d
correlated,k ˈɔ ɹ ə l eɪ t,+ɪ d
corroborated,k ɚ ˈɑ b ɚ eɪ t,+ɪ d
counteracted,k ˈaʊ n t ɚ æ k t,+ɪ d
crackled,k ɹ ˈæ k ə l,+d
crowned,k ɹ ˈaʊ n,+d
crystallized,k ɹ ˈɪ s t ə l aɪ z,+d
cultivated,k ˈʌ l t ə v eɪ t,+ɪ d
curbed,k ˈɝ b,+d
curved,k ˈɝ v,+d
darkened,d ˈɑ ɹ k ə n,+d
decried,d ɪ k ɹ ˈaɪ,+d
dedicated,d ˈɛ d ə k eɪ t,+ɪ d
depressed,d ɪ p ɹ ˈɛ s,+t
detached,d i t ˈæ tʃ,+t
disciplined,d ˈɪ s ə p l ə n,+d
dispersed,d ɪ s p ˈɝ s,+t
documented,d ˈɑ k j ə m ɛ n t,+ɪ d
donned,d ˈɑ n,+d
downgraded,d ˈaʊ n ɡ ɹ ˈeɪ d,+ɪ d
dozed,d ˈoʊ z,+d
drained,d ɹ ˈeɪ n,+d
draped,d ɹ ˈeɪ p,+t
dreaded,d ɹ ˈɛ d,+ɪ d
dusted,d ˈʌ s t,+ɪ d
encompassed,ɛ n k ˈʌ m p ə s,+t
endeavored,ɪ n d ˈɛ v ɚ,+d
endowed,ɛ n d ˈaʊ,+d
erred,ˈɛ ɹ,+d
evaded,ɪ v ˈeɪ d,+ɪ d
executed,ˈɛ k s ə k j u t,+ɪ d
exemplified,ɪ ɡ z ˈɛ m p l ə f aɪ,+d
fancied,f ˈæ n s i,+d
farmed,f ˈɑ ɹ m,+d
felled,f ˈɛ l,+d
flipped,f l ˈɪ p,+t
forsook,f ɔ ɹ s ˈeɪ k,f ɔ ɹ s ˈʊ k
fronted,f ɹ ˈʌ n t,+ɪ d
fulfilled,f ʊ l f ˈɪ l,+d
fused,f j ˈu z,+d
giggled,ɡ ˈɪ ɡ ə l,+d
glittered,ɡ l ˈɪ t ɚ,+d
glowered,ɡ l ˈaʊ ɚ,+d
growled,ɡ ɹ ˈaʊ l,+d
hammered,h ˈæ m ɚ,+d
harangued,h ɚ ˈæ ŋ,+d
hardened,h ˈɑ ɹ d ə n,+d
hitched,h ˈɪ tʃ,+t
ignited,ɪ ɡ n ˈaɪ t,+ɪ d
implored,ɪ m p l ˈɔ ɹ,+d
imported,ɪ m p ˈɔ ɹ t,+ɪ d
imprisoned,ɪ m p ɹ ˈɪ z ə n,+d
incited,ɪ n s ˈaɪ t,+ɪ d
inferred,ɪ n f ˈɝ,+d
inhabited,ɪ n h ˈæ b ə t,+ɪ d
insulated,ˈɪ n s ə l eɪ t,+ɪ d
intervened,ɪ n t ɚ v ˈi n,+d
itemized,ˈaɪ t ə m aɪ z,+d
jammed,dʒ ˈæ m,+d
jeopardized,dʒ ˈɛ p ɚ d aɪ z,+d
lapped,l ˈæ p,+t
lapsed,l ˈæ p s,+t
lashed,l ˈæ ʃ,+t
levied,l ˈɛ v i,+d
limped,l ˈɪ m p,+t
manufactured,m æ n j ə f ˈæ k tʃ ɚ,+d
mapped,m ˈæ p,+t
migrated,m ˈaɪ ɡ ɹ eɪ t,+ɪ d
milked,m ˈɪ l k,+t
mirrored,m ˈɪ ɹ ɚ,+d
misled,m ɪ s l ˈi d,m ɪ s l ˈɛ d
mocked,m ˈɑ k,+t
modernized,m ˈɑ d ɚ n aɪ z,+d
monopolized,m ə n ˈɑ p ə l aɪ z,+d
neutralized,n ˈu t ɹ ə l aɪ z,+d
nominated,n ˈɑ m ə n eɪ t,+ɪ d
obstructed,ə b s t ɹ ˈʌ k t,+ɪ d
ordained,ɔ ɹ d ˈeɪ n,+d
ousted,ˈaʊ s t,+ɪ d
outdistanced,ˈaʊ t d ˈɪ s t ə n s,+t
overreached,ˈoʊ v ɚ ɹ i tʃ,+t
overturned,ˈoʊ v ɚ t ɝ n,+d
pardoned,p ˈɑ ɹ d ə n,+d
patronized,p ˈeɪ t ɹ ə n aɪ z,+d
patterned,p ˈæ t ɚ n,+d
perfected,p ɚ f ˈɛ k t,+ɪ d
personified,p ɚ s ˈɑ n ə f aɪ,+d
pitied,p ˈɪ t i,+d
polarized,p ˈoʊ l ɚ aɪ z,+d
policed,p ə l ˈi s,+t
pooled,p ˈu l,+d
postulated,p ˈɑ s tʃ ə l eɪ t,+ɪ d
priced,p ɹ ˈaɪ s,+t
processed,p ɹ ˈɑ s ɛ s,+t
prodded,p ɹ ˈɑ d,+ɪ d
profited,p ɹ ˈɑ f ə t,+ɪ d
propelled,p ɹ ə p ˈɛ l,+d
puffed,p ˈʌ f,+t
punched,p ˈʌ n tʃ,+t
purported,p ɚ p ˈɔ ɹ t,+ɪ d
raided,ɹ ˈeɪ d,+ɪ d
raped,ɹ ˈeɪ p,+t
reaped,ɹ ˈi p,+t
rearranged,ɹ i ɚ ˈeɪ n dʒ,+d
rebuffed,ɹ ɪ b ˈʌ f,+t
recaptured,ɹ i k ˈæ p tʃ ɚ,+d
receded,ɹ ɪ s ˈi d,+ɪ d
recited,ɹ ə s ˈaɪ t,+ɪ d
recollected,ɹ ɛ k ə l ˈɛ k t,+ɪ d
recreated,ɹ ˈɛ k ɹ i eɪ t,+ɪ d
reigned,ɹ ˈeɪ n,+d
rejoined,ɹ i dʒ ˈɔɪ n,+d
reorganized,ɹ i ˈɔ ɹ ɡ ə n aɪ z,+d
repudiated,ɹ i p j ˈu d i eɪ t,+ɪ d
reunited,ɹ i u n ˈaɪ t,+ɪ d
rivaled,ɹ ˈaɪ v ə l,+d
roasted,ɹ ˈoʊ s t,+ɪ d
rounded,ɹ ˈaʊ n d,+ɪ d
rowed,ɹ ˈoʊ,+d
ruined,ɹ ˈu ə n,+d
rumbled,ɹ ˈʌ m b ə l,+d
scoffed,s k ˈɔ f,+t
scolded,s k ˈoʊ l d,+ɪ d
screened,s k ɹ ˈi n,+d
seeped,s ˈi p,+t
serviced,s ˈɝ v ɪ s,+t
shaded,ʃ ˈeɪ d,+ɪ d
sharpened,ʃ ˈɑ ɹ p ə n,+d
shouldered,ʃ ˈoʊ l d ɚ,+d
shrieked,ʃ ɹ ˈi k,+t
shunned,ʃ ˈʌ n,+d
sidled,s ˈaɪ d ə l,+d
sighted,s ˈaɪ t,+ɪ d
signified,s ˈɪ ɡ n ə f aɪ,+d
silenced,s ˈaɪ l ə n s,+t
situated,s ˈɪ tʃ u eɪ t,+ɪ d
smothered,s m ˈʌ ð ɚ,+d
snubbed,s n ˈʌ b,+d
solicited,s ə l ˈɪ s ɪ t,+ɪ d
spilled,s p ˈɪ l,+d
spilt,s p ˈɪ l,s p ˈɪ l t
spoiled,s p ˈɔɪ l,+d
sprouted,s p ɹ ˈaʊ t,+ɪ d
spied,s p ˈaɪ,+d
staffed,s t ˈæ f,+t
stalled,s t ˈɔ l,+d
stationed,s t ˈeɪ ʃ ə n,+d
stipulated,s t ˈɪ p j ə l eɪ t,+ɪ d
strangled,s t ɹ ˈæ ŋ ɡ ə l,+d
subdued,s ə b d ˈu,+d
subscribed,s ə b s k ɹ ˈaɪ b,+d
subsided,s ə b s ˈaɪ d,+ɪ d
succumbed,s ə k ˈʌ m,+d
superimposed,s u p ɚ ə m p ˈoʊ z,+d
superseded,s u p ɚ s ˈi d,+ɪ d
swerved,s w ˈɝ v,+d
tabulated,t ˈæ b j ə l eɪ t,+ɪ d
tacked,t ˈæ k,+t
thickened,θ ˈɪ k ə n,+d
thrived,θ ɹ ˈaɪ v,+d
toppled,t ˈɑ p ə l,+d
tortured,t ˈɔ ɹ tʃ ɚ,+d
tracked,t ɹ ˈæ k,+t
transcended,t ɹ æ n s ˈɛ n d,+ɪ d
transposed,t ɹ æ n s p ˈoʊ z,+d
trembled,t ɹ ˈɛ m b ə l,+d
tripled,t ɹ ˈɪ p ə l,+d
unleashed,ə n l ˈi ʃ,+t
validated,v ˈæ l ə d eɪ t,+ɪ d
valued,v ˈæ l j u,+d
vied,v ˈaɪ,+d
visualized,v ˈɪ ʒ w ə l aɪ z,+d
voiced,v ˈɔɪ s,+t
vowed,v ˈaʊ,+d
waded,w ˈeɪ d,+ɪ d
yearned,j ˈɝ n,+d
abetted,ə b ˈɛ t,+ɪ d
abode,ə b ˈaɪ d,ə b ˈoʊ d
acclaimed,ə k l ˈeɪ m,+d
acquiesced,æ k w i ˈɛ s,+t
adorned,ə d ˈɔ ɹ n,+d
agitated,ˈæ dʒ ə t eɪ t,+ɪ d
alarmed,ə l ˈɑ ɹ m,+d
alleviated,ə l ˈi v i eɪ t,+ɪ d
alternated,ˈɔ l t ɚ n eɪ t,+ɪ d
ambushed,ˈæ m b ʊ ʃ,+t
apologized,ə p ˈɑ l ə dʒ aɪ z,+d
apportioned,ə p ˈɔ ɹ ʃ ə n,+d
apprehended,æ p ɹ ɪ h ˈɛ n d,+ɪ d
arched,ˈɑ ɹ tʃ,+t
articulated,ɑ ɹ t ˈɪ k j ə l eɪ t,+ɪ d
ascended,ə s ˈɛ n d,+ɪ d
ascribed,ə s k ɹ ˈaɪ b,+d
astounded,ə s t ˈaʊ n d,+ɪ d
attested,ə t ˈɛ s t,+ɪ d
balked,b ˈɔ k,+t
banked,b ˈæ ŋ k,+t
battered,b ˈæ t ɚ,+d
befell,b ɪ f ˈɔ l,b ɪ f ˈɛ l
belied,b ɪ l ˈaɪ,+d
bettered,b ˈɛ t ɚ,+d
bewildered,b ɪ w ˈɪ l d ɚ,+d
billed,b ˈɪ l,+d
bolstered,b ˈoʊ l s t ɚ,+d
bombed,b ˈɑ m,+d
brandished,b ɹ ˈæ n d ɪ ʃ,+t
broiled,b ɹ ˈɔɪ l,+d
bubbled,b ˈʌ b ə l,+d
bucked,b ˈʌ k,+t
buckled,b ˈʌ k ə l,+d
budged,b ˈʌ dʒ,+d
buffeted,b ə f ˈeɪ,+d
bulged,b ˈʌ l dʒ,+d
bunched,b ˈʌ n tʃ,+t
burgeoned,b ˈɝ dʒ ə n,+d
canned,k ˈæ n,+d
capped,k ˈæ p,+t
catalogued,k ˈæ t ə l ɔ ɡ,+d
catapulted,k ˈæ t ə p ʌ l t,+ɪ d
chanced,tʃ ˈæ n s,+t
chided,tʃ ˈaɪ d,+ɪ d
chilled,tʃ ˈɪ l,+d
clarified,k l ˈɛ ɹ ə f aɪ,+d
clinched,k l ˈɪ n tʃ,+t
clouded,k l ˈaʊ d,+ɪ d
coached,k ˈoʊ tʃ,+t
coalesced,k oʊ ə l ˈɛ s,+t
coined,k ˈɔɪ n,+d
combed,k ˈoʊ m,+d
complimented,k ˈɑ m p l ə m ɛ n t,+ɪ d
condensed,k ə n d ˈɛ n s,+t
conflicted,k ə n f l ˈɪ k t,+ɪ d
consummated,k ˈɑ n s ə m eɪ t,+ɪ d
contested,k ə n t ˈɛ s t,+ɪ d
counseled,k ˈaʊ n s ə l,+d
countered,k ˈaʊ n t ɚ,+d
cringed,k ɹ ˈɪ n dʒ,+d
crucified,k ɹ ˈu s ə f aɪ,+d
cuddled,k ˈʌ d ə l,+d
dated,d ˈeɪ t,+ɪ d
dazzled,d ˈæ z ə l,+d
debuted,d eɪ b j ˈu,+d
decomposed,d i k ə m p ˈoʊ z,+d
deferred,d ɪ f ˈɝ,+d
dented,d ˈɛ n t,+ɪ d
despaired,d ɪ s p ˈɛ ɹ,+d
detonated,d ˈɛ t ə n eɪ t,+ɪ d
devastated,d ˈɛ v ə s t eɪ t,+ɪ d
deviated,d ˈi v i eɪ t,+ɪ d
dialed,d ˈaɪ ə l,+d
diffused,d ɪ f j ˈu z,+d
discarded,d ɪ s k ˈɑ ɹ d,+ɪ d
discounted,d ˈɪ s k aʊ n t,+ɪ d
discriminated,d ɪ s k ɹ ˈɪ m ə n eɪ t,+ɪ d
disdained,d ɪ s d ˈeɪ n,+d
dispensed,d ɪ s p ˈɛ n s,+t
dissipated,d ˈɪ s ə p eɪ t,+ɪ d
dissuaded,d ɪ s w ˈeɪ d,+ɪ d
distracted,d ɪ s t ɹ ˈæ k t,+ɪ d
distrusted,d ɪ s t ɹ ˈʌ s t,+ɪ d
dotted,d ˈɑ t,+ɪ d
dramatized,d ɹ ˈæ m ə t aɪ z,+d
dubbed,d ˈʌ b,+d
dwarfed,d w ˈɔ ɹ f,+t
edged,ˈɛ dʒ,+d
ejected,ɪ dʒ ˈɛ k t,+ɪ d
eluded,ɪ l ˈu d,+ɪ d
emitted,ɪ m ˈɪ t,+ɪ d
endeared,ɛ n d ˈi ɹ,+d
enjoined,ɛ n dʒ ˈɔɪ n,+d
entrusted,ɛ n t ɹ ˈʌ s t,+ɪ d
espoused,ɪ s p ˈaʊ z,+d
exalted,ɪ ɡ z ˈɔ l t,+ɪ d
expelled,ɪ k s p ˈɛ l,+d
expounded,ɪ k s p ˈaʊ n d,+ɪ d
exterminated,ɪ k s t ˈɝ m ə n eɪ t,+ɪ d
extrapolated,ɛ k s t ɹ ˈæ p ə l eɪ t,+ɪ d
falsified,f ˈɔ l s ə f aɪ,+d
fetched,f ˈɛ tʃ,+t
feted,f ˈeɪ t,+ɪ d
fished,f ˈɪ ʃ,+t
flaunted,f l ˈɔ n t,+ɪ d
flickered,f l ˈɪ k ɚ,+d
flinched,f l ˈɪ n tʃ,+t
forged,f ˈɔ ɹ dʒ,+d
forwarded,f ˈɔ ɹ w ɚ d,+ɪ d
gardened,ɡ ˈɑ ɹ d ə n,+d
geared,ɡ ˈɪ ɹ,+d
gestured,dʒ ˈɛ s tʃ ɚ,+d
glided,ɡ l ˈaɪ d,+ɪ d
glistened,ɡ l ˈɪ s ə n,+d
gnawed,n ˈɔ,+d
gobbled,ɡ ˈɑ b ə l,+d
harmed,h ˈɑ ɹ m,+d
harnessed,h ˈɑ ɹ n ə s,+t
harvested,h ˈɑ ɹ v ə s t,+ɪ d
hatched,h ˈæ tʃ,+t
healed,h ˈi l,+d
heightened,h ˈaɪ t ə n,+d
hobbled,h ˈɑ b ə l,+d
honeymooned,h ˈʌ n i m u n,+d
hooted,h ˈu t,+ɪ d
howled,h ˈaʊ l,+d
hushed,h ˈʌ ʃ,+t
hustled,h ˈʌ s ə l,+d
hypothesized,h aɪ p ˈɑ θ ə s aɪ z,+d
idled,ˈaɪ d ə l,+d
imbedded,ɪ m b ˈɛ d,+ɪ d
impeded,ɪ m p ˈi d,+ɪ d
improvised,ˈɪ m p ɹ ə v aɪ z,+d
imputed,ɪ m p j ˈu t,+ɪ d
inaugurated,ɪ n ˈɔ ɡ j ɚ eɪ t,+ɪ d
inducted,ɪ n d ˈʌ k t,+ɪ d
infected,ɪ n f ˈɛ k t,+ɪ d
infiltrated,ˈɪ n f ɪ l t ɹ eɪ t,+ɪ d
infuriated,ɪ n f j ˈʊ ɹ i eɪ t,+ɪ d
ingested,ɪ n dʒ ˈɛ s t,+ɪ d
insulted,ɪ n s ˈʌ l t,+ɪ d
interlaced,ɪ n t ɚ l ˈeɪ s,+t
intimidated,ɪ n t ˈɪ m ɪ d eɪ t,+ɪ d
intoned,ɪ n t ˈoʊ n,+d
intruded,ɪ n t ɹ ˈu d,+ɪ d
inured,ɪ n j ˈʊ ɹ,+d
jabbed,dʒ ˈæ b,+d
jeered,dʒ ˈɪ ɹ,+d
joked,dʒ ˈoʊ k,+t
kidnapped,k ˈɪ d n æ p,+t
knitted,n ˈɪ t,+ɪ d
layered,l ˈeɪ ɚ,+d
liberated,l ˈɪ b ɝ eɪ t,+ɪ d
loaned,l ˈoʊ n,+d
loathed,l ˈoʊ ð,+d
logged,l ˈɔ ɡ,+d
lulled,l ˈʌ l,+d
marketed,m ˈɑ ɹ k ə t,+ɪ d
marshalled,m ˈɑ ɹ ʃ ə l,+d
massed,m ˈæ s,+t
materialized,m ə t ˈɪ ɹ i ə l aɪ z,+d
maximized,m ˈæ k s ə m aɪ z,+d
mined,m ˈaɪ n,+d
misunderstood,m ɪ s ə n d ɚ s t ˈæ n d,m ɪ s ə n d ɚ s t ˈʊ d
mitigated,m ˈɪ t ə ɡ eɪ t,+ɪ d
moaned,m ˈoʊ n,+d
moistened,m ˈɔɪ s ə n,+d
nagged,n ˈæ ɡ,+d
notched,n ˈɑ tʃ,+t
nudged,n ˈʌ dʒ,+d
nursed,n ˈɝ s,+t
obliterated,ə b l ˈɪ t ɚ eɪ t,+ɪ d
occasioned,ə k ˈeɪ ʒ ə n,+d
overpowered,oʊ v ɚ p ˈaʊ ɚ,+d
pacified,p ˈæ s ə f aɪ,+d
paraded,p ɚ ˈeɪ d,+ɪ d
patched,p ˈæ tʃ,+t
peeled,p ˈi l,+d
penned,p ˈɛ n,+d
penalized,p ˈi n ə l aɪ z,+d
pervaded,p ɚ v ˈeɪ d,+ɪ d
phrased,f ɹ ˈeɪ z,+d
pierced,p ˈɪ ɹ s,+t
pinned,p ˈɪ n,+d
pinpointed,p ˈɪ n p ɔɪ n t,+ɪ d
pioneered,p aɪ ə n ˈɪ ɹ,+d
pledged,p l ˈɛ dʒ,+d
plucked,p l ˈʌ k,+t
plugged,p l ˈʌ ɡ,+d
positioned,p ə z ˈɪ ʃ ə n,+d
powered,p ˈaʊ ɚ,+d
presided,p ɹ ɪ z ˈaɪ d,+ɪ d
procured,p ɹ oʊ k j ˈʊ ɹ,+d
prolonged,p ɹ ə l ˈɔ ŋ,+d
purified,p j ˈʊ ɹ ə f aɪ,+d
putted,p ˈʌ t,+ɪ d
quelled,k w ˈɛ l,+d
quickened,k w ˈɪ k ə n,+d
racked,ɹ ˈæ k,+t
radiated,ɹ ˈeɪ d i eɪ t,+ɪ d
ranked,ɹ ˈæ ŋ k,+t
reactivated,ɹ ˈi ˈæ k t ə v eɪ t,+ɪ d
reassembled,ɹ i ə s ˈɛ m b ə l,+d
rebuked,ɹ ɪ b j ˈu k,+t
redeemed,ɹ ɪ d ˈi m,+d
reeled,ɹ ˈi l,+d
reelected,ɹ i ɪ l ˈɛ k t,+ɪ d
reenacted,ɹ i ɪ n ˈæ k t,+ɪ d
refined,ɹ ə f ˈaɪ n,+d
refueled,ɹ i f j ˈu ə l,+d
refuted,ɹ ɪ f j ˈu t,+ɪ d
relented,ɹ ɪ l ˈɛ n t,+ɪ d
remanded,ɹ ɪ m ˈæ n d,+ɪ d
reminisced,ɹ ɛ m ə n ˈɪ s,+t
remodeled,ɹ i m ˈɑ d ə l,+d
reopened,ɹ i ˈoʊ p ə n,+d
repealed,ɹ ɪ p ˈi l,+d
rescinded,ɹ ɪ s ˈɪ n d,+ɪ d
retracted,ɹ i t ɹ ˈæ k t,+ɪ d
revamped,ɹ i v ˈæ m p,+t
reveled,ɹ ˈɛ v ə l,+d
revered,ɹ ɪ v ˈɪ ɹ,+d
reverted,ɹ ɪ v ˈɝ t,+ɪ d
rewrote,ɹ i ɹ ˈaɪ t,ɹ i ɹ ˈoʊ t
riddled,ɹ ˈɪ d ə l,+d
ridiculed,ɹ ˈɪ d ə k j u l,+d
rigged,ɹ ˈɪ ɡ,+d
rippled,ɹ ˈɪ p ə l,+d
romanticized,ɹ oʊ m ˈæ n t ə s aɪ z,+d
rotted,ɹ ˈɑ t,+ɪ d
saddled,s ˈæ d ə l,+d
saluted,s ə l ˈu t,+ɪ d
salvaged,s ˈæ l v ɪ dʒ,+d
scorned,s k ˈɔ ɹ n,+d
scowled,s k ˈaʊ l,+d
scuttled,s k ˈʌ t ə l,+d
shadowed,ʃ ˈæ d oʊ,+d
sheared,ʃ ˈɪ ɹ,+d
sickened,s ˈɪ k ə n,+d
sidestepped,s ˈaɪ d s t ɛ p,+t
simplified,s ˈɪ m p l ə f aɪ,+d
skidded,s k ˈɪ d,+ɪ d
skirted,s k ˈɝ t,+ɪ d
smacked,s m ˈæ k,+t
smuggled,s m ˈʌ ɡ ə l,+d
sneaked,s n ˈi k,+t
snuck,s n ˈi k,s n ˈʌ k
sneered,s n ˈɪ ɹ,+d
snuggled,s n ˈʌ ɡ ə l,+d
soured,s ˈaʊ ɚ,+d
spaced,s p ˈeɪ s,+t
splintered,s p l ˈɪ n t ɚ,+d
squeaked,s k w ˈi k,+t
starred,s t ˈɑ ɹ,+d
steadied,s t ˈɛ d i,+d
steamed,s t ˈi m,+d
stifled,s t ˈaɪ f ə l,+d
stung,s t ˈɪ ŋ,s t ˈʌ ŋ
stormed,s t ˈɔ ɹ m,+d
straggled,s t ɹ ˈæ ɡ ə l,+d
strayed,s t ɹ ˈeɪ,+d
strung,s t ɹ ˈɪ ŋ,s t ɹ ˈʌ ŋ
studded,s t ˈʌ d,+ɪ d
stunned,s t ˈʌ n,+d
submerged,s ə b m ˈɝ dʒ,+d
sufficed,s ə f ˈaɪ s,+t
suffocated,s ˈʌ f ə k eɪ t,+ɪ d
suffused,s ə f j ˈu z,+d
supplanted,s ə p l ˈæ n t,+ɪ d
surmised,s ɚ m ˈaɪ z,+d
surmounted,s ɚ m ˈaʊ n t,+ɪ d
sympathized,s ˈɪ m p ə θ aɪ z,+d
tackled,t ˈæ k ə l,+d
teased,t ˈi z,+d
televised,t ˈɛ l ə v aɪ z,+d
thrashed,θ ɹ ˈæ ʃ,+t
thrilled,θ ɹ ˈɪ l,+d
throttled,θ ɹ ˈɑ t ə l,+d
thundered,θ ˈʌ n d ɚ,+d
ticked,t ˈɪ k,+t
titled,t ˈaɪ t ə l,+d
topped,t ˈɑ p,+t
toured,t ˈʊ ɹ,+d
transplanted,t ɹ æ n s p l ˈæ n t,+ɪ d
trundled,t ɹ ˈʌ n d ə l,+d
twirled,t w ˈɝ l,+d
typed,t ˈaɪ p,+t
underestimated,ˈʌ n d ɚ ˈɛ s t ə m eɪ t,+ɪ d
underscored,ʌ n d ɚ s k ˈɔ ɹ,+d
unloaded,ə n l ˈoʊ d,+ɪ d
untied,ə n t ˈaɪ,+d
updated,ə p d ˈeɪ t,+ɪ d
upgraded,ə p ɡ ɹ ˈeɪ d,+ɪ d
vacated,v ˈeɪ k eɪ t,+ɪ d
vented,v ˈɛ n t,+ɪ d
vested,v ˈɛ s t,+ɪ d
victimized,v ˈɪ k t ə m aɪ z,+d
wagged,w ˈæ ɡ,+d
waned,w ˈeɪ n,+d
warmed,w ˈɔ ɹ m,+d
warped,w ˈɔ ɹ p,+t
waxed,w ˈæ k s,+t
wedded,w ˈɛ d,+ɪ d
whooped,w ˈu p,+t
winced,w ˈɪ n s,+t
wooed,w ˈu,+d
wrangled,ɹ ˈæ ŋ ɡ ə l,+d
wrestled,ɹ ˈɛ s ə l,+d
wrinkled,ɹ ˈɪ ŋ k ə l,+d
yawned,j ˈɔ n,+d
abounded,ə b ˈaʊ n d,+ɪ d
abstained,ə b s t ˈeɪ n,+d
accentuated,æ k s ˈɛ n tʃ u eɪ t,+ɪ d
accrued,ə k ɹ ˈu,+d
accustomed,ə k ˈʌ s t ə m,+d
acquainted,ə k w ˈeɪ n t,+ɪ d
aged,ˈeɪ dʒ,+d
ambled,ˈæ m b ə l,+d
amputated,ˈæ m p j ə t eɪ t,+ɪ d
angled,ˈæ ŋ ɡ ə l,+d
antagonized,æ n t ˈæ ɡ ə n aɪ z,+d
appraised,ə p ɹ ˈeɪ z,+d
arraigned,ɚ ˈeɪ n,+d
aspired,ə s p ˈaɪ ɹ,+d
badgered,b ˈæ dʒ ɚ,+d
balkanized,b ˈɔ l k ə n aɪ z,+d
barbecued,b ˈɑ ɹ b ɪ k j u,+d
barged,b ˈɑ ɹ dʒ,+d
basted,b ˈeɪ s t,+ɪ d
begat,b ɪ ɡ ˈɛ t,b ɪ ɡ ˈæ t
beguiled,b ɪ ɡ ˈaɪ l,+d
belabored,b ɪ l ˈeɪ b ɚ,+d
belched,b ˈɛ l tʃ,+t
belted,b ˈɛ l t,+ɪ d
bemoaned,b ɪ m ˈoʊ n,+d
berated,b ɪ ɹ ˈeɪ t,+ɪ d
beseeched,b i s ˈi tʃ,+t
besieged,b ɪ s ˈi dʒ,+d
blackened,b l ˈæ k ə n,+d
blistered,b l ˈɪ s t ɚ,+d
bogeyed,b ˈoʊ ɡ i,+d
boycotted,b ˈɔɪ k ɑ t,+ɪ d
bragged,b ɹ ˈæ ɡ,+d
breached,b ɹ ˈi tʃ,+t
bred,b ɹ ˈi d,b ɹ ˈɛ d
broadcast,b ɹ ˈɔ d k æ s t,b ɹ ˈɔ d k æ s t
bruised,b ɹ ˈu z,+d
budgeted,b ˈʌ dʒ ɪ t,+ɪ d
bundled,b ˈʌ n d ə l,+d
canvassed,k ˈæ n v ə s,+t
captivated,k ˈæ p t ɪ v eɪ t,+ɪ d
cashed,k ˈæ ʃ,+t
cemented,s ə m ˈɛ n t,+ɪ d
centralized,s ˈɛ n t ɹ ə l aɪ z,+d
chafed,tʃ ˈeɪ f,+t
charmed,tʃ ˈɑ ɹ m,+d
chatted,tʃ ˈæ t,+ɪ d
cheered,tʃ ˈɪ ɹ,+d
chipped,tʃ ˈɪ p,+t
chopped,tʃ ˈɑ p,+t
chucked,tʃ ˈʌ k,+t
circumscribed,s ɝ k ə m s k ɹ ˈaɪ b,+d
classed,k l ˈæ s,+t
clawed,k l ˈɔ,+d
clenched,k l ˈɛ n tʃ,+t
climaxed,k l ˈaɪ m æ k s,+t
clipped,k l ˈɪ p,+t
clobbered,k l ˈɑ b ɚ,+d
coddled,k ˈɑ d ə l,+d
coerced,k oʊ ˈɝ s,+t
coiled,k ˈɔɪ l,+d
commissioned,k ə m ˈɪ ʃ ə n,+d
confiscated,k ˈɑ n f ə s k eɪ t,+ɪ d
conformed,k ə n f ˈɔ ɹ m,+d
confounded,k ə n f ˈaʊ n d,+ɪ d
congealed,k ə n dʒ ˈi l,+d
contrived,k ə n t ɹ ˈaɪ v,+d
convened,k ə n v ˈi n,+d
craned,k ɹ ˈeɪ n,+d
crippled,k ɹ ˈɪ p ə l,+d
crumbled,k ɹ ˈʌ m b ə l,+d
cushioned,k ˈʊ ʃ ə n,+d
cycled,s ˈaɪ k ə l,+d
declaimed,d ɪ k l ˈeɪ m,+d
decreed,d ɪ k ɹ ˈi,+d
deepened,d ˈi p ə n,+d
defrauded,d ɪ f ɹ ˈɔ d,+ɪ d
democratized,d ɪ m ˈɑ k ɹ ə t aɪ z,+d
demolished,d ɪ m ˈɑ l ɪ ʃ,+t
deplored,d ɪ p l ˈɔ ɹ,+d
deployed,d ɪ p l ˈɔɪ,+d
deposed,d ɪ p ˈoʊ z,+d
derided,d ɪ ɹ ˈaɪ d,+ɪ d
detailed,d ɪ t ˈeɪ l,+d
detested,d ɪ t ˈɛ s t,+ɪ d
digested,d ˈaɪ dʒ ɛ s t,+ɪ d
disabused,d ɪ s ə b j ˈu z,+d
disarmed,d ɪ s ˈɑ ɹ m,+d
disbanded,d ɪ s b ˈæ n d,+ɪ d
disconnected,d ɪ s k ə n ˈɛ k t,+ɪ d
disgraced,d ɪ s ɡ ɹ ˈeɪ s,+t
dishonored,d ɪ s ˈɑ n ɚ,+d
disintegrated,d ɪ s ˈɪ n t ə ɡ ɹ eɪ t,+ɪ d
dislodged,d ɪ s l ˈɑ dʒ,+d
docked,d ˈɑ k,+t
doctored,d ˈɑ k t ɚ,+d
dogged,d ˈɔ ɡ,+d
dribbled,d ɹ ˈɪ b ə l,+d
drummed,d ɹ ˈʌ m,+d
dulled,d ˈʌ l,+d
eclipsed,ɪ k l ˈɪ p s,+t
emancipated,ɪ m ˈæ n s ə p eɪ t,+ɪ d
embarked,ɛ m b ˈɑ ɹ k,+t
embezzled,ɪ m b ˈɛ z ə l,+d
emigrated,ˈɛ m ə ɡ ɹ eɪ t,+ɪ d
emulated,ˈɛ m j ə l eɪ t,+ɪ d
encamped,ɪ n k ˈæ m p,+t
enchanted,ɛ n tʃ ˈæ n t,+ɪ d
enlivened,ɛ n l ˈaɪ v ə n,+d
enmeshed,ɛ n m ˈɛ ʃ,+t
enunciated,ɪ n ˈʌ n s i eɪ t,+ɪ d
envisaged,ɛ n v ˈɪ z ɪ dʒ,+d
eradicated,ɪ ɹ ˈæ d ə k eɪ t,+ɪ d
eroded,ɪ ɹ ˈoʊ d,+ɪ d
eulogized,j ˈu l ə dʒ aɪ z,+d
evaporated,ɪ v ˈæ p ɚ eɪ t,+ɪ d
exacerbated,ɪ ɡ z ˈæ s ɚ b eɪ t,+ɪ d
excelled,ɪ k s ˈɛ l,+d
excepted,ɪ k s ˈɛ p t,+ɪ d
excommunicated,ɛ k s k ə m j ˈu n ə k eɪ t,+ɪ d
exhaled,ɛ k s h ˈeɪ l,+d
expedited,ˈɛ k s p ɪ d aɪ t,+ɪ d
extirpated,ˈɛ k s t ɚ p eɪ t,+ɪ d
extricated,ˈɛ k s t ɹ ə k eɪ t,+ɪ d
factored,f ˈæ k t ɚ,+d
fathered,f ˈɑ ð ɚ,+d
fielded,f ˈi l d,+ɪ d
filmed,f ˈɪ l m,+d
fingered,f ˈɪ ŋ ɡ ɚ,+d
flagged,f l ˈæ ɡ,+d
flared,f l ˈɛ ɹ,+d
flocked,f l ˈɑ k,+t
flouted,f l ˈaʊ t,+ɪ d
flurried,f l ˈɝ i,+d
fluttered,f l ˈʌ t ɚ,+d
foiled,f ˈɔɪ l,+d
foreclosed,f ɔ ɹ k l ˈoʊ z,+d
forfeited,f ˈɔ ɹ f ɪ t,+ɪ d
fouled,f ˈaʊ l,+d
frequented,f ɹ ˈi k w ə n t,+ɪ d
fried,f ɹ ˈaɪ,+d
fuelled,f j ˈu ə l,+d
fumed,f j ˈu m,+d
gambled,ɡ ˈæ m b ə l,+d
gauged,ɡ ˈeɪ dʒ,+d
germinated,dʒ ˈɝ m ə n eɪ t,+ɪ d
gleaned,ɡ l ˈi n,+d
goaded,ɡ ˈoʊ d,+ɪ d
gratified,ɡ ɹ ˈæ t ə f aɪ,+d
grimaced,ɡ ɹ ˈɪ m ə s,+t
groomed,ɡ ɹ ˈu m,+d
haggled,h ˈæ ɡ ə l,+d
hawked,h ˈɔ k,+t
heaped,h ˈi p,+t
heralded,h ˈɛ ɹ ə l d,+ɪ d
herded,h ˈɝ d,+ɪ d
highlighted,h ˈaɪ l aɪ t,+ɪ d
hijacked,h ˈaɪ dʒ æ k,+t
humbled,h ˈʌ m b ə l,+d
humiliated,h j u m ˈɪ l i eɪ t,+ɪ d
humored,h j ˈu m ɚ,+d
hunched,h ˈʌ n tʃ,+t
immersed,ɪ m ˈɝ s,+t
impaled,ɪ m p ˈeɪ l,+d
impersonated,ɪ m p ˈɝ s ə n eɪ t,+ɪ d
imprinted,ɪ m p ɹ ˈɪ n t,+ɪ d
indicted,ɪ n d ˈaɪ t,+ɪ d
infested,ɪ n f ˈɛ s t,+ɪ d
inflamed,ɪ n f l ˈeɪ m,+d
inflated,ɪ n f l ˈeɪ t,+ɪ d
inscribed,ɪ n s k ɹ ˈaɪ b,+d
instigated,ˈɪ n s t ə ɡ eɪ t,+ɪ d
interacted,ɪ n t ɚ ˈæ k t,+ɪ d
interjected,ɪ n t ɚ dʒ ˈɛ k t,+ɪ d
internalized,ɪ n t ˈɝ n ə l aɪ z,+d
intertwined,ɪ n t ɚ t w ˈaɪ n,+d
ironed,ˈaɪ ɚ n,+d
irrigated,ˈɪ ɹ ə ɡ eɪ t,+ɪ d
jarred,dʒ ˈɑ ɹ,+d
jawed,dʒ ˈɔ,+d
jilted,dʒ ˈɪ l t,+ɪ d
juxtaposed,dʒ ʌ k s t ə p ˈoʊ z,+d
knotted,n ˈɑ t,+ɪ d
latched,l ˈæ tʃ,+t
lavished,l ˈæ v ɪ ʃ,+t
leased,l ˈi s,+t
licensed,l ˈaɪ s ə n s,+t
lionized,l ˈaɪ ə n aɪ z,+d
liquidated,l ˈɪ k w ɪ d eɪ t,+ɪ d
littered,l ˈɪ t ɚ,+d
looped,l ˈu p,+t
loosed,l ˈu s,+t
lumped,l ˈʌ m p,+t
majored,m ˈeɪ dʒ ɚ,+d
manned,m ˈæ n,+d
marinated,m ˈɛ ɹ ə n eɪ t,+ɪ d
masked,m ˈæ s k,+t
massaged,m ə s ˈɑ ʒ,+d
matriculated,m ə t ɹ ˈɪ k j ə l eɪ t,+ɪ d
menaced,m ˈɛ n ə s,+t
meshed,m ˈɛ ʃ,+t
milled,m ˈɪ l,+d
minced,m ˈɪ n s,+t
misconstrued,m ɪ s k ə n s t ɹ ˈu,+d
misjudged,m ɪ s dʒ ˈʌ dʒ,+d
misplaced,m ɪ s p l ˈeɪ s,+t
mistrusted,m ɪ s t ɹ ˈʌ s t,+ɪ d
misused,m ɪ s j ˈu z,+d
modeled,m ˈɑ d ə l,+d
moderated,m ˈɑ d ɚ eɪ t,+ɪ d
molested,m ə l ˈɛ s t,+ɪ d
mopped,m ˈɑ p,+t
muffled,m ˈʌ f ə l,+d
nabbed,n ˈæ b,+d
nationalized,n ˈæ ʃ ə n ə l aɪ z,+d
navigated,n ˈæ v ə ɡ eɪ t,+ɪ d
nipped,n ˈɪ p,+t
nosed,n ˈoʊ z,+d
obsessed,ə b s ˈɛ s,+t
offended,ə f ˈɛ n d,+ɪ d
ogled,ˈoʊ ɡ ə l,+d
orbited,ˈɔ ɹ b ə t,+ɪ d
outlawed,ˈaʊ t l ɔ,+d
outlived,aʊ t l ˈɪ v,+d
outnumbered,aʊ t n ˈʌ m b ɚ,+d
outraged,ˈaʊ t ɹ eɪ dʒ,+d
outran,aʊ t ɹ ˈʌ n,aʊ t ɹ ˈæ n
outsmarted,ˈaʊ t s m ɑ ɹ t,+ɪ d
overemphasized,ˈoʊ v ɚ ˈɛ m f ə s aɪ z,+d
overflowed,oʊ v ɚ f l ˈoʊ,+d
overhauled,ˈoʊ v ɚ h ɔ l,+d
overloaded,ˈoʊ v ɚ l oʊ d,+ɪ d
overshot,ˈoʊ v ɚ ʃ u t,ˈoʊ v ɚ ʃ ɑ t
overwhelmed,oʊ v ɚ w ˈɛ l m,+d
packaged,p ˈæ k ɪ dʒ,+d
pained,p ˈeɪ n,+d
panned,p ˈæ n,+d
panicked,p ˈæ n ɪ k,+t
paralyzed,p ˈɛ ɹ ə l aɪ z,+d
pawed,p ˈɔ,+d
peddled,p ˈɛ d ə l,+d
pelted,p ˈɛ l t,+ɪ d
peppered,p ˈɛ p ɚ,+d
permeated,p ˈɝ m i eɪ t,+ɪ d
perpetrated,p ˈɝ p ə t ɹ eɪ t,+ɪ d
persecuted,p ˈɝ s ə k j u t,+ɪ d
pestered,p ˈɛ s t ɚ,+d
petitioned,p ə t ˈɪ ʃ ə n,+d
pilfered,p ˈɪ l f ɚ,+d
piloted,p ˈaɪ l ə t,+ɪ d
planed,p l ˈeɪ n,+d
plunked,p l ˈʌ ŋ k,+t
poached,p ˈoʊ tʃ,+t
pounced,p ˈaʊ n s,+t
precluded,p ɹ ɪ k l ˈu d,+ɪ d
predominated,p ɹ ɪ d ˈɑ m ə n eɪ t,+ɪ d
prided,p ɹ ˈaɪ d,+ɪ d
proffered,p ɹ ˈɑ f ɚ,+d
proscribed,p ɹ oʊ s k ɹ ˈaɪ b,+d
pulsed,p ˈʌ l s,+t
pursed,p ˈɝ s,+t
quieted,k w ˈaɪ ə t,+ɪ d
radioed,ɹ ˈeɪ d i oʊ,+d
railed,ɹ ˈeɪ l,+d
raked,ɹ ˈeɪ k,+t
rambled,ɹ ˈæ m b ə l,+d
readjusted,ɹ i ə dʒ ˈʌ s t,+ɪ d
reasserted,ɹ i ə s ˈɝ t,+ɪ d
recessed,ɹ ɪ s ˈɛ s,+t
reclaimed,ɹ i k l ˈeɪ m,+d
recoiled,ɹ i k ˈɔɪ l,+d
reconvened,ɹ i k ə n v ˈi n,+d
rediscovered,ɹ i d ɪ s k ˈʌ v ɚ,+d
redistributed,ɹ i d ɪ s t ɹ ˈɪ b j u t,+ɪ d
redoubled,ɹ i d ˈʌ b ə l,+d
reinterpreted,ɹ i ɪ n t ˈɝ p ɹ ə t,+ɪ d
relayed,ɹ ˈi l eɪ,+d
relished,ɹ ˈɛ l ɪ ʃ,+t
reloaded,ɹ i l ˈoʊ d,+ɪ d
renamed,ɹ i n ˈeɪ m,+d
repented,ɹ ɪ p ˈɛ n t,+ɪ d
repressed,ɹ i p ɹ ˈɛ s,+t
reprimanded,ɹ ˈɛ p ɹ ə m æ n d,+ɪ d
repulsed,ɹ i p ˈʌ l s,+t
reputed,ɹ i p j ˈu t,+ɪ d
requisitioned,ɹ ɛ k w ə z ˈɪ ʃ ə n,+d
restated,ɹ i s t ˈeɪ t,+ɪ d
retaliated,ɹ ɪ t ˈæ l i eɪ t,+ɪ d
rethought,ɹ i θ ˈɪ ŋ k,ɹ i θ ˈɔ t
revolved,ɹ i v ˈɑ l v,+d
rewarded,ɹ ɪ w ˈɔ ɹ d,+ɪ d
ripened,ɹ ˈaɪ p ə n,+d
riveted,ɹ ˈɪ v ə t,+ɪ d
rooted,ɹ ˈu t,+ɪ d
roused,ɹ ˈaʊ z,+d
ruffled,ɹ ˈʌ f ə l,+d
rummaged,ɹ ˈʌ m ɪ dʒ,+d
rusted,ɹ ˈʌ s t,+ɪ d
safeguarded,s ˈeɪ f ɡ ɑ ɹ d,+ɪ d
sanded,s ˈæ n d,+ɪ d
scaled,s k ˈeɪ l,+d
schooled,s k ˈu l,+d
scoured,s k ˈaʊ ɚ,+d
scouted,s k ˈaʊ t,+ɪ d
sculptured,s k ˈʌ l p tʃ ɚ,+d
scurried,s k ˈɝ i,+d
seared,s ˈɪ ɹ,+d
sensitized,s ˈɛ n s ə t aɪ z,+d
shirked,ʃ ˈɝ k,+t
shuttled,ʃ ˈʌ t ə l,+d
sifted,s ˈɪ f t,+ɪ d
silhouetted,s ɪ l ə w ˈɛ t,+ɪ d
skimmed,s k ˈɪ m,+d
slanted,s l ˈæ n t,+ɪ d
slated,s l ˈeɪ t,+ɪ d
slung,s l ˈɪ ŋ,s l ˈʌ ŋ
slit,s l ˈɪ t,s l ˈɪ t
snagged,s n ˈæ ɡ,+d
snickered,s n ˈɪ k ɚ,+d
sobbed,s ˈɑ b,+d
socked,s ˈɑ k,+t
soothed,s ˈu ð,+d
sparkled,s p ˈɑ ɹ k ə l,+d
spiraled,s p ˈaɪ ɹ ə l,+d
sponged,s p ˈʌ n dʒ,+d
spouted,s p ˈaʊ t,+ɪ d
spurned,s p ˈɝ n,+d
sputtered,s p ˈʌ t ɚ,+d
stabilized,s t ˈeɪ b ə l aɪ z,+d
stacked,s t ˈæ k,+t
stampeded,s t æ m p ˈi d,+ɪ d
steeped,s t ˈi p,+t
sterilized,s t ˈɛ ɹ ə l aɪ z,+d
stilled,s t ˈɪ l,+d
stank,s t ˈɪ ŋ k,s t ˈæ ŋ k
stocked,s t ˈɑ k,+t
stomped,s t ˈɑ m p,+t
stranded,s t ɹ ˈæ n d,+ɪ d
stratified,s t ɹ ˈæ t ə f aɪ,+d
streaked,s t ɹ ˈi k,+t
substantiated,s ə b s t ˈæ n ʃ i eɪ t,+ɪ d
swamped,s w ˈɔ m p,+t
swindled,s w ˈɪ n d ə l,+d
swiveled,s w ˈɪ v ə l,+d
taxied,t ˈæ k s i,+d
teetered,t ˈi t ɚ,+d
telegraphed,t ˈɛ l ə ɡ ɹ æ f,+t
theorized,θ ˈi ɚ aɪ z,+d
thinned,θ ˈɪ n,+d
thumbed,θ ˈʌ m,+d
tinkled,t ˈɪ ŋ k ə l,+d
toiled,t ˈɔɪ l,+d
tooled,t ˈu l,+d
towered,t ˈaʊ ɚ,+d
transacted,t ɹ æ n z ˈæ k t,+ɪ d
transcribed,t ɹ æ n s k ɹ ˈaɪ b,+d
tripped,t ɹ ˈɪ p,+t
typified,t ˈɪ p ə f aɪ,+d
understated,ˈʌ n d ɚ s t eɪ t,+ɪ d
undressed,ə n d ɹ ˈɛ s,+t
unearthed,ə n ˈɝ θ,+t
upped,ˈʌ p,+t
ushered,ˈʌ ʃ ɚ,+d
usurped,j u s ˈɝ p,+t
vacationed,v eɪ k ˈeɪ ʃ ə n,+d
vacuumed,v ˈæ k j u m,+d
vetoed,v ˈi t oʊ,+d
weighted,w ˈeɪ t,+ɪ d
welded,w ˈɛ l d,+ɪ d
whacked,w ˈæ k,+t
whizzed,w ˈɪ z,+d
wintered,w ˈɪ n t ɚ,+d
worded,w ˈɝ d,+ɪ d
wrung,ɹ ˈɪ ŋ,ɹ ˈʌ ŋ
zigzagged,z ˈɪ ɡ z æ ɡ,+d
zoomed,z ˈu m,+d
abridged,ə b ɹ ˈɪ dʒ,+d
abrogated,ˈæ b ɹ ə ɡ eɪ t,+ɪ d
acceded,æ k s ˈi d,+ɪ d
acquitted,ə k w ˈɪ t,+ɪ d
adored,ə d ˈɔ ɹ,+d
affronted,ə f ɹ ˈʌ n t,+ɪ d
aired,ˈɛ ɹ,+d
alphabetized,ˈæ l f ə b ə t aɪ z,+d
amassed,ə m ˈæ s,+t
angered,ˈæ ŋ ɡ ɚ,+d
animated,ˈæ n ə m eɪ t,+ɪ d
annihilated,ə n ˈaɪ ə l eɪ t,+ɪ d
appended,ə p ˈɛ n d,+ɪ d
apprenticed,ə p ɹ ˈɛ n t ə s,+t
arbitrated,ˈɑ ɹ b ə t ɹ eɪ t,+ɪ d
arrayed,ɚ ˈeɪ,+d
astonished,ə s t ˈɑ n ɪ ʃ,+t
attuned,ə t ˈu n,+d
audited,ˈɔ d ɪ t,+ɪ d
authenticated,ɔ θ ˈɛ n t ə k eɪ t,+ɪ d
automated,ˈɔ t ə m eɪ t,+ɪ d
avenged,ə v ˈɛ n dʒ,+d
awed,ˈɔ,+d
baffled,b ˈæ f ə l,+d
bagged,b ˈæ ɡ,+d
baited,b ˈeɪ t,+ɪ d
balled,b ˈɔ l,+d
banded,b ˈæ n d,+ɪ d
bandied,b ˈæ n d i,+d
bankrupted,b ˈæ ŋ k ɹ ə p t,+ɪ d
bantered,b ˈæ n t ɚ,+d
bared,b ˈɛ ɹ,+d
bargained,b ˈɑ ɹ ɡ ə n,+d
barked,b ˈɑ ɹ k,+t
barricaded,b ˈæ ɹ ə k eɪ d,+ɪ d
bayed,b ˈeɪ,+d
bearded,b ˈɪ ɹ d,+ɪ d
befriended,b ɪ f ɹ ˈɛ n d,+ɪ d
befuddled,b ɪ f ˈʌ d ə l,+d
beheaded,b ɪ h ˈɛ d,+ɪ d
bested,b ˈɛ s t,+ɪ d
bewitched,b ɪ w ˈɪ tʃ,+t
bickered,b ˈɪ k ɚ,+d
bilked,b ˈɪ l k,+t
billowed,b ˈɪ l oʊ,+d
blabbed,b l ˈæ b,+d
blanketed,b l ˈæ ŋ k ə t,+ɪ d
blared,b l ˈɛ ɹ,+d
bleached,b l ˈi tʃ,+t
blighted,b l ˈaɪ t,+ɪ d
bloated,b l ˈoʊ t,+ɪ d
blundered,b l ˈʌ n d ɚ,+d
blunted,b l ˈʌ n t,+ɪ d
blurted,b l ˈɝ t,+ɪ d
boggled,b ˈɑ ɡ ə l,+d
bonded,b ˈɑ n d,+ɪ d
booed,b ˈu,+d
boomeranged,b ˈu m ɚ æ ŋ,+d
boxed,b ˈɑ k s,+t
braided,b ɹ ˈeɪ d,+ɪ d
branded,b ɹ ˈæ n d,+ɪ d
braved,b ɹ ˈeɪ v,+d
bribed,b ɹ ˈaɪ b,+d
briefed,b ɹ ˈi f,+t
brightened,b ɹ ˈaɪ t ə n,+d
browned,b ɹ ˈaʊ n,+d
bugged,b ˈʌ ɡ,+d
bummed,b ˈʌ m,+d
bushwhacked,b ˈʊ ʃ w æ k,+t
busted,b ˈʌ s t,+ɪ d
busied,b ˈɪ z i,+d
butchered,b ˈʊ tʃ ɚ,+d
cabled,k ˈeɪ b ə l,+d
calcified,k ˈæ l s ə f aɪ,+d
camouflaged,k ˈæ m ə f l ɑ ʒ,+d
caned,k ˈeɪ n,+d
canonized,k ˈæ n ə n aɪ z,+d
careened,k ɚ ˈi n,+d
carted,k ˈɑ ɹ t,+ɪ d
cascaded,k æ s k ˈeɪ d,+ɪ d
castigated,k ˈæ s t ə ɡ eɪ t,+ɪ d
categorized,k ˈæ t ə ɡ ɚ aɪ z,+d
chambered,tʃ ˈeɪ m b ɚ,+d
championed,tʃ ˈæ m p i ə n,+d
channeled,tʃ ˈæ n ə l,+d
chartered,tʃ ˈɑ ɹ t ɚ,+d
chronicled,k ɹ ˈɑ n ɪ k ə l,+d
chugged,tʃ ˈʌ ɡ,+d
churned,tʃ ˈɝ n,+d
clashed,k l ˈæ ʃ,+t
cleansed,k l ˈɛ n z,+d
clocked,k l ˈɑ k,+t
clotted,k l ˈɑ t,+ɪ d
coasted,k ˈoʊ s t,+ɪ d
coded,k ˈoʊ d,+ɪ d
coexisted,k oʊ ə ɡ z ˈɪ s t,+ɪ d
cohered,k oʊ h ˈɪ ɹ,+d
collared,k ˈɑ l ɚ,+d
colonized,k ˈɑ l ə n aɪ z,+d
commandeered,k ɑ m ə n d ˈɪ ɹ,+d
conned,k ˈɑ n,+d
concocted,k ə n k ˈɑ k t,+ɪ d
condoned,k ə n d ˈoʊ n,+d
conferred,k ə n f ˈɝ,+d
conjoined,k ɑ n dʒ ˈɔɪ n,+d
conjugated,k ɑ n dʒ ə ɡ ˈeɪ t,+ɪ d
conscripted,k ə n s k ɹ ˈɪ p t,+ɪ d
consoled,k ə n s ˈoʊ l,+d
constricted,k ə n s t ɹ ˈɪ k t,+ɪ d
converged,k ə n v ˈɝ dʒ,+d
cornered,k ˈɔ ɹ n ɚ,+d
corralled,k ɚ ˈæ l,+d
corroded,k ɚ ˈoʊ d,+ɪ d
corrupted,k ɚ ˈʌ p t,+ɪ d
couched,k ˈaʊ tʃ,+t
coveted,k ˈʌ v ə t,+ɪ d
crammed,k ɹ ˈæ m,+d
cremated,k ɹ ˈi m eɪ t,+ɪ d
crisscrossed,k ɹ ˈɪ s k ɹ ɔ s,+t
crocheted,k ɹ oʊ ʃ ˈeɪ,+d
cropped,k ɹ ˈɑ p,+t
crumpled,k ɹ ˈʌ m p ə l,+d
crunched,k ɹ ˈʌ n tʃ,+t
cubed,k j ˈu b,+d
cussed,k ˈʌ s,+t
dabbled,d ˈæ b ə l,+d
dammed,d ˈæ m,+d
darned,d ˈɑ ɹ n,+d
daunted,d ˈɔ n t,+ɪ d
dawned,d ˈɔ n,+d
daydreamed,d ˈeɪ d ɹ i m,+d
debilitated,d ə b ˈɪ l ə t eɪ t,+ɪ d
decelerated,d ɪ s ˈɛ l ɚ eɪ t,+ɪ d
decentralized,d ɪ s ˈɛ n t ɹ ə l aɪ z,+d
defaulted,d ɪ f ˈɔ l t,+ɪ d
degraded,d ɪ ɡ ɹ ˈeɪ d,+ɪ d
deigned,d ˈeɪ n,+d
deluded,d ɪ l ˈu d,+ɪ d
delved,d ˈɛ l v,+d
demeaned,d ɪ m ˈi n,+d
demoted,d ɪ m ˈoʊ t,+ɪ d
demurred,d ɪ m ˈɝ,+d
depraved,d i p ɹ ˈeɪ v,+d
desecrated,d ɛ z ə k ɹ ˈeɪ t,+ɪ d
detained,d ɪ t ˈeɪ n,+d
deterred,d ɪ t ˈɝ,+d
detracted,d ɪ t ɹ ˈæ k t,+ɪ d
devoured,d ɪ v ˈaʊ ɚ,+d
diagrammed,d ˈaɪ ə ɡ ɹ æ m,+d
dignified,d ˈɪ ɡ n ə f aɪ,+d
digressed,d aɪ ɡ ɹ ˈɛ s,+t
disabled,d ɪ s ˈeɪ b ə l,+d
disallowed,d ɪ s ə l ˈaʊ,+d
disassembled,d ɪ s ə s ˈɛ m b ə l,+d
disbursed,d ɪ s b ˈɝ s,+t
disenfranchised,d ɪ s ɪ n f ɹ ˈæ n tʃ aɪ z,+d
disengaged,d ɪ s ɪ n ɡ ˈeɪ dʒ,+d
disguised,d ɪ s ɡ ˈaɪ z,+d
disgusted,d ɪ s ɡ ˈʌ s t,+ɪ d
dismembered,d ɪ s m ˈɛ m b ɚ,+d
disowned,d ɪ s ˈoʊ n,+d
displaced,d ɪ s p l ˈeɪ s,+t
disproved,d ɪ s p ɹ ˈu v,+d
disqualified,d ɪ s k w ˈɑ l ə f aɪ,+d
dissected,d aɪ s ˈɛ k t,+ɪ d
dissented,d ɪ s ˈɛ n t,+ɪ d
divested,d aɪ v ˈɛ s t,+ɪ d
divulged,d ɪ v ˈʌ l dʒ,+d
dovetailed,d ˈʌ v t eɪ l,+d
drawled,d ɹ ˈɔ l,+d
drooped,d ɹ ˈu p,+t
drugged,d ɹ ˈʌ ɡ,+d
dunked,d ˈʌ ŋ k,+t
duped,d ˈu p,+t
dyed,d ˈaɪ,+d
edited,ˈɛ d ə t,+ɪ d
elated,ɪ l ˈeɪ t,+ɪ d
elbowed,ˈɛ l b oʊ,+d
elongated,ɪ l ˈɔ ŋ ɡ eɪ t,+ɪ d
elucidated,ɪ l ˈu s ə d eɪ t,+ɪ d
emanated,ˈɛ m ə n eɪ t,+ɪ d
emasculated,ə m ˈæ s k j u l eɪ t,+ɪ d
embarrassed,ɪ m b ˈɛ ɹ ə s,+t
embittered,ɛ m b ˈɪ t ɚ,+d
emboldened,ɛ m b ˈoʊ l d ə n,+d
embossed,ɪ m b ˈɔ s,+t
embroiled,ɛ m b ɹ ˈɔɪ l,+d
empowered,ɪ m p ˈaʊ ɚ,+d
enameled,ɪ n ˈæ m ə l,+d
encased,ɛ n k ˈeɪ s,+t
encroached,ɪ n k ɹ ˈoʊ tʃ,+t
encrusted,ɛ n k ɹ ˈʌ s t,+ɪ d
energized,ˈɛ n ɚ dʒ aɪ z,+d
engraved,ɪ n ɡ ɹ ˈeɪ v,+d
engrossed,ɪ n ɡ ɹ ˈoʊ s,+t
enraged,ɛ n ɹ ˈeɪ dʒ,+d
ensconced,ɪ n s k ˈɑ n s,+t
enshrined,ɛ n ʃ ɹ ˈaɪ n,+d
enticed,ɪ n t ˈaɪ s,+t
entombed,ɛ n t ˈu m,+d
entrenched,ɛ n t ɹ ˈɛ n tʃ,+t
enumerated,ɪ n ˈu m ɚ eɪ t,+ɪ d
etched,ˈɛ tʃ,+t
exacted,ɪ ɡ z ˈæ k t,+ɪ d
exasperated,ɪ ɡ z ˈæ s p ɚ eɪ t,+ɪ d
excised,ˈɛ k s aɪ z,+d
excoriated,ɛ k s k ˈɔ ɹ i eɪ t,+ɪ d
exempted,ɪ ɡ z ˈɛ m p t,+ɪ d
exiled,ˈɛ ɡ z aɪ l,+d
exonerated,ɪ ɡ z ˈɑ n ɚ eɪ t,+ɪ d
expunged,ɪ k s p ˈʌ n dʒ,+d
extinguished,ɪ k s t ˈɪ ŋ ɡ w ɪ ʃ,+t
extruded,ɪ k s t ɹ ˈu d,+ɪ d
exuded,ɪ ɡ z ˈu d,+ɪ d
fainted,f ˈeɪ n t,+ɪ d
faked,f ˈeɪ k,+t
fared,f ˈɛ ɹ,+d
fattened,f ˈæ t ə n,+d
faulted,f ˈɔ l t,+ɪ d
fazed,f ˈeɪ z,+d
feasted,f ˈi s t,+ɪ d
feathered,f ˈɛ ð ɚ,+d
federalized,f ˈɛ d ɚ ə l aɪ z,+d
feigned,f ˈeɪ n,+d
fenced,f ˈɛ n s,+t
ferried,f ˈɛ ɹ i,+d
fertilized,f ˈɝ t ə l aɪ z,+d
fizzled,f ˈɪ z ə l,+d
flexed,f l ˈɛ k s,+t
flirted,f l ˈɝ t,+ɪ d
flowered,f l ˈaʊ ɚ,+d
flustered,f l ˈʌ s t ɚ,+d
footed,f ˈʊ t,+ɪ d
fractured,f ɹ ˈæ k tʃ ɚ,+d
frizzled,f ɹ ˈɪ z ə l,+d
frosted,f ɹ ˈɔ s t,+ɪ d
funneled,f ˈʌ n ə l,+d
furloughed,f ˈɝ l oʊ,+d
furrowed,f ˈɝ oʊ,+d
gagged,ɡ ˈæ ɡ,+d
garnered,ɡ ˈɑ ɹ n ɚ,+d
gassed,ɡ ˈæ s,+t
gashed,ɡ ˈæ ʃ,+t
gifted,ɡ ˈɪ f t,+ɪ d
gilded,ɡ ˈɪ l d,+ɪ d
gloated,ɡ l ˈoʊ t,+ɪ d
glutted,ɡ l ˈʌ t,+ɪ d
goofed,ɡ ˈu f,+t
gored,ɡ ˈɔ ɹ,+d
graced,ɡ ɹ ˈeɪ s,+t
graded,ɡ ɹ ˈeɪ d,+ɪ d
grassed,ɡ ɹ ˈæ s,+t
greased,ɡ ɹ ˈi s,+t
grieved,ɡ ɹ ˈi v,+d
grilled,ɡ ɹ ˈɪ l,+d
gyrated,dʒ ˈaɪ ɹ eɪ t,+ɪ d
hacked,h ˈæ k,+t
handicapped,h ˈæ n d i k æ p,+t
harped,h ˈɑ ɹ p,+t
harried,h ˈɛ ɹ i,+d
headlined,h ˈɛ d l aɪ n,+d
hedged,h ˈɛ dʒ,+d
hiked,h ˈaɪ k,+t
hissed,h ˈɪ s,+t
hoisted,h ˈɔɪ s t,+ɪ d
homogenized,h oʊ m ˈɑ dʒ ə n aɪ z,+d
honoured,ˈɑ n ɚ,+d
humanized,h j ˈu m ə n aɪ z,+d
hypnotized,h ˈɪ p n ə t aɪ z,+d
idolized,ˈaɪ d ə l aɪ z,+d
imbibed,ɪ m b ˈaɪ b,+d
impelled,ɪ m p ˈɛ l,+d
imperiled,ɪ m p ˈɛ ɹ ə l,+d
impinged,ɪ m p ˈɪ n dʒ,+d
implanted,ɪ m p l ˈæ n t,+ɪ d
incapacitated,ɪ n k ə p ˈæ s ɪ t eɪ t,+ɪ d
inched,ˈɪ n tʃ,+t
incised,ɪ n s ˈaɪ z,+d
inculcated,ˈɪ ŋ k ə l k eɪ t,+ɪ d
indexed,ˈɪ n d ɛ k s,+t
indoctrinated,ɪ n d ˈɑ k t ɹ ə n eɪ t,+ɪ d
inlaid,ˈɪ n l eɪ,+d
innovated,ˈɪ n ə v eɪ t,+ɪ d
institutionalized,ɪ n s t ɪ t ˈu ʃ ə n ə l aɪ z,+d
interred,ɪ n t ˈɝ,+d
interceded,ɪ n t ɚ s ˈi d,+ɪ d
interconnected,ɪ n t ɚ k ə n ˈɛ k t,+ɪ d
intrigued,ˈɪ n t ɹ i ɡ,+d
invalidated,ɪ n v ˈæ l ɪ d eɪ t,+ɪ d
inverted,ɪ n v ˈɝ t,+ɪ d
jacketed,dʒ ˈæ k ə t,+ɪ d
jailed,dʒ ˈeɪ l,+d
jangled,dʒ ˈæ ŋ ɡ ə l,+d
jetted,dʒ ˈɛ t,+ɪ d
jimmied,dʒ ˈɪ m i,+d
jogged,dʒ ˈɑ ɡ,+d
jolted,dʒ ˈoʊ l t,+ɪ d
jostled,dʒ ˈɑ s ə l,+d
journeyed,dʒ ˈɝ n i,+d
jumbled,dʒ ˈʌ m b ə l,+d
junked,dʒ ˈʌ ŋ k,+t
keyed,k ˈi,+d
laced,l ˈeɪ s,+t
lamented,l ə m ˈɛ n t,+ɪ d
laminated,l ˈæ m ə n eɪ t,+ɪ d
lampooned,l æ m p ˈu n,+d
languished,l ˈæ ŋ ɡ w ɪ ʃ,+t
leaked,l ˈi k,+t
legitimized,l ɪ dʒ ˈɪ t ə m aɪ z,+d
lengthened,l ˈɛ ŋ θ ə n,+d
lettered,l ˈɛ t ɚ,+d
liberalized,l ˈɪ b ɝ ə l aɪ z,+d
lightened,l ˈaɪ t ə n,+d
lobbed,l ˈɑ b,+d
lobbied,l ˈɑ b i,+d
looted,l ˈu t,+ɪ d
lunched,l ˈʌ n tʃ,+t
mandated,m ˈæ n d eɪ t,+ɪ d
marooned,m ɚ ˈu n,+d
mashed,m ˈæ ʃ,+t
massacred,m ˈæ s ə k ɚ,+d
masterminded,m ˈæ s t ɚ m aɪ n d,+ɪ d
meandered,m i ˈæ n d ɚ,+d
mediated,m ˈi d i eɪ t,+ɪ d
mesmerized,m ˈɛ z m ɚ aɪ z,+d
metered,m ˈi t ɚ,+d
miscalculated,m ɪ s k ˈæ l k j ə l eɪ t,+ɪ d
misinterpreted,m ɪ s ɪ n t ˈɝ p ɹ ə t,+ɪ d
mismanaged,m ɪ s m ˈæ n ɪ dʒ,+d
misperceived,m ɪ s p ɚ s ˈi v,+d
misquoted,m ɪ s k w ˈoʊ t,+ɪ d
misread,m ɪ s ɹ ˈi d,m ɪ s ɹ ˈɛ d
mollified,m ˈɑ l ə f aɪ,+d
motioned,m ˈoʊ ʃ ə n,+d
mowed,m ˈoʊ,+d
mulled,m ˈʌ l,+d
mutilated,m j ˈu t ə l eɪ t,+ɪ d
mystified,m ˈɪ s t ə f aɪ,+d
narrated,n ˈɛ ɹ eɪ t,+ɪ d
naturalized,n ˈæ tʃ ɚ ə l aɪ z,+d
needled,n ˈi d ə l,+d
netted,n ˈɛ t,+ɪ d
nicknamed,n ˈɪ k n eɪ m,+d
nurtured,n ˈɝ tʃ ɚ,+d
oiled,ˈɔɪ l,+d
oppressed,ə p ɹ ˈɛ s,+t
ossified,ˈɑ s ə f aɪ,+d
ostracized,ˈɔ s t ɹ ə s aɪ z,+d
outclassed,ˈaʊ t k l æ s,+t
outgrew,aʊ t ɡ ɹ ˈoʊ,aʊ t ɡ ɹ ˈu
outmaneuvered,aʊ t m ə n ˈu v ɚ,+d
outmoded,aʊ t m ˈoʊ d,+ɪ d
output,ˈaʊ t p ʊ t,ˈaʊ t p ʊ t
outstripped,aʊ t s t ɹ ˈɪ p,+t
overburdened,ˈoʊ v ɚ b ˈɝ d ə n,+d
overestimated,oʊ v ɚ ˈɛ s t ə m eɪ t,+ɪ d
overexposed,oʊ v ɚ ɪ k s p ˈoʊ z,+d
overheated,ˈoʊ v ɚ h i t,+ɪ d
overlaid,ˈoʊ v ɚ l eɪ,+d
overproduced,ˈoʊ v ɚ p ɹ ə d ˈu s,+t
overstepped,ˈoʊ v ɚ s t ɛ p,+t
overworked,oʊ v ɚ w ˈɝ k,+t
padded,p ˈæ d,+ɪ d
paddled,p ˈæ d ə l,+d
padlocked,p ˈæ d l ɑ k,+t
paged,p ˈeɪ dʒ,+d
paled,p ˈeɪ l,+d
pampered,p ˈæ m p ɚ,+d
paneled,p ˈæ n ə l,+d
parceled,p ˈɑ ɹ s ə l,+d
parched,p ˈɑ ɹ tʃ,+t
pared,p ˈɛ ɹ,+d
parlayed,p ˈɑ ɹ l eɪ,+d
parodied,p ˈɛ ɹ ə d i,+d
parried,p ˈɛ ɹ i,+d
partnered,p ˈɑ ɹ t n ɚ,+d
patented,p ˈæ t ə n t,+ɪ d
peaked,p ˈi k,+t
peeped,p ˈi p,+t
peopled,p ˈi p ə l,+d
personalized,p ˈɝ s ə n ə l aɪ z,+d
perturbed,p ɚ t ˈɝ b,+d
perused,p ɚ ˈu z,+d
petted,p ˈɛ t,+ɪ d
petrified,p ˈɛ t ɹ ə f aɪ,+d
pieced,p ˈi s,+t
pilloried,p ˈɪ l ɚ i,+d
pinged,p ˈɪ ŋ,+d
piped,p ˈaɪ p,+t
pissed,p ˈɪ s,+t
pitted,p ˈɪ t,+ɪ d
pivoted,p ˈɪ v ə t,+ɪ d
plastered,p l ˈæ s t ɚ,+d
plumbed,p l ˈʌ m,+d
plummeted,p l ˈʌ m ə t,+ɪ d
plundered,p l ˈʌ n d ɚ,+d
plied,p l ˈaɪ,+d
pocketed,p ˈɑ k ə t,+ɪ d
polled,p ˈoʊ l,+d
pored,p ˈɔ ɹ,+d
potted,p ˈɑ t,+ɪ d
practised,p ɹ ˈæ k t ɪ s,+t
prattled,p ɹ ˈæ t ə l,+d
prearranged,p ɹ i ɚ ˈeɪ n dʒ,+d
prefaced,p ɹ ˈɛ f ə s,+t
preoccupied,p ɹ i ˈɑ k j ə p aɪ,+d
presaged,p ɹ ˈɛ s ɪ dʒ,+d
pressured,p ɹ ˈɛ ʃ ɚ,+d
preyed,p ɹ ˈeɪ,+d
primed,p ɹ ˈaɪ m,+d
prized,p ɹ ˈaɪ z,+d
procrastinated,p ɹ ə k ɹ ˈæ s t ə n eɪ t,+ɪ d
propped,p ɹ ˈɑ p,+t
propositioned,p ɹ ɑ p ə z ˈɪ ʃ ə n,+d
prospered,p ɹ ˈɑ s p ɚ,+d
pulverized,p ˈʌ l v ɚ aɪ z,+d
pummeled,p ˈʌ m ə l,+d
punctuated,p ˈʌ ŋ k tʃ u eɪ t,+ɪ d
punctured,p ˈʌ ŋ k tʃ ɚ,+d
purged,p ˈɝ dʒ,+d
purloined,p ɚ l ˈɔɪ n,+d
quadrupled,k w ɑ d ɹ ˈu p ə l,+d
quashed,k w ˈɔ ʃ,+t
quipped,k w ˈɪ p,+t
realigned,ɹ i ə l ˈaɪ n,+d
reassigned,ɹ i ə s ˈaɪ n,+d
reawakened,ɹ i ə w ˈeɪ k ə n,+d
rebounded,ɹ i b ˈaʊ n d,+ɪ d
recalculated,ɹ i k ˈæ l k j ə l eɪ t,+ɪ d
reconditioned,ɹ i k ə n d ˈɪ ʃ ə n,+d
recouped,ɹ ɪ k ˈu p,+t
redecorated,ɹ i d ˈɛ k ɚ eɪ t,+ɪ d
redefined,ɹ i d ɪ f ˈaɪ n,+d
redirected,ɹ i d ɚ ˈɛ k t,+ɪ d
reestablished,ɹ i ɪ s t ˈæ b l ɪ ʃ,+t
refilled,ɹ i f ˈɪ l,+d
refinanced,ɹ i f ə n ˈæ n s,+t
reformed,ɹ ɪ f ˈɔ ɹ m,+d
refrained,ɹ ɪ f ɹ ˈeɪ n,+d
refunded,ɹ ɪ f ˈʌ n d,+ɪ d
refurbished,ɹ i f ˈɝ b ɪ ʃ,+t
regaled,ɹ ɪ ɡ ˈeɪ l,+d
regrouped,ɹ i ɡ ɹ ˈu p,+t
rehabilitated,ɹ i h ə b ˈɪ l ə t eɪ t,+ɪ d
reimbursed,ɹ i ɪ m b ˈɝ s,+t
reined,ɹ ˈeɪ n,+d
reinstalled,ɹ i ɪ n s t ˈɑ l,+d
reinstated,ɹ i ɪ n s t ˈeɪ t,+ɪ d
reissued,ɹ i ˈɪ ʃ u,+d
relived,ɹ i l ˈɪ v,+d
relied,ɹ ɪ l ˈaɪ,+d
remarried,ɹ i m ˈɛ ɹ i,+d
remitted,ɹ i m ˈɪ t,+ɪ d
replanted,ɹ i p l ˈæ n t,+ɪ d
reprinted,ɹ i p ɹ ˈɪ n t,+ɪ d
rescheduled,ɹ i s k ˈɛ dʒ u l,+d
resealed,ɹ i s ˈi l,+d
researched,ɹ i s ˈɝ tʃ,+t
reset,ɹ ˈi s ɛ t,ɹ ˈi s ɛ t
resettled,ɹ i s ˈɛ t ə l,+d
reshaped,ɹ i ʃ ˈeɪ p,+t
restocked,ɹ i s t ˈɑ k,+t
resurrected,ɹ ɛ z ɚ ˈɛ k t,+ɪ d
retailed,ɹ ˈi t eɪ l,+d
retarded,ɹ ɪ t ˈɑ ɹ d,+ɪ d
revved,ɹ ˈɛ v,+d
reverberated,ɹ ɪ v ˈɝ b ɚ eɪ t,+ɪ d
reviled,ɹ i v ˈaɪ l,+d
revitalized,ɹ i v ˈaɪ t ə l aɪ z,+d
revolutionized,ɹ ɛ v ə l ˈu ʃ ə n aɪ z,+d
rhymed,ɹ ˈaɪ m,+d
ricocheted,ɹ ˈɪ k ə ʃ eɪ,+d
rifled,ɹ ˈaɪ f ə l,+d
rimmed,ɹ ˈɪ m,+d
robed,ɹ ˈoʊ b,+d
roofed,ɹ ˈu f,+t
roosted,ɹ ˈu s t,+ɪ d
roughed,ɹ ˈʌ f,+t
routed,ɹ ˈaʊ t,+ɪ d
rumored,ɹ ˈu m ɚ,+d
ruptured,ɹ ˈʌ p tʃ ɚ,+d
sacked,s ˈæ k,+t
saddened,s ˈæ d ə n,+d
salivated,s ˈæ l ə v eɪ t,+ɪ d
salted,s ˈɔ l t,+ɪ d
sapped,s ˈæ p,+t
saturated,s ˈæ tʃ ɚ eɪ t,+ɪ d
sawed,s ˈɔ,+d
scandalized,s k ˈæ n d ə l aɪ z,+d
schemed,s k ˈi m,+d
scorched,s k ˈɔ ɹ tʃ,+t
scrapped,s k ɹ ˈæ p,+t
scrawled,s k ɹ ˈɔ l,+d
scribbled,s k ɹ ˈɪ b ə l,+d
scrounged,s k ɹ ˈaʊ n dʒ,+d
scuffed,s k ˈʌ f,+t
seeded,s ˈi d,+ɪ d
serenaded,s ɛ ɹ ə n ˈeɪ d,+ɪ d
shamed,ʃ ˈeɪ m,+d
shelled,ʃ ˈɛ l,+d
sheltered,ʃ ˈɛ l t ɚ,+d
shelved,ʃ ˈɛ l v,+d
shepherded,ʃ ˈɛ p ɚ d,+ɪ d
shirted,ʃ ˈɝ t,+ɪ d
shoveled,ʃ ˈʌ v ə l,+d
shredded,ʃ ɹ ˈɛ d,+ɪ d
shrouded,ʃ ɹ ˈaʊ d,+ɪ d
shunted,ʃ ˈʌ n t,+ɪ d
shied,ʃ ˈaɪ,+d
singed,s ˈɪ n dʒ,+d
sizzled,s ˈɪ z ə l,+d
slotted,s l ˈɑ t,+ɪ d
smarted,s m ˈɑ ɹ t,+ɪ d
snared,s n ˈɛ ɹ,+d
snowballed,s n ˈoʊ b ɔ l,+d
socialized,s ˈoʊ ʃ ə l aɪ z,+d
soiled,s ˈɔɪ l,+d
spattered,s p ˈæ t ɚ,+d
spearheaded,s p ˈɪ ɹ h ɛ d,+ɪ d
spiced,s p ˈaɪ s,+t
spliced,s p l ˈaɪ s,+t
sported,s p ˈɔ ɹ t,+ɪ d
spotlighted,s p ˈɑ t l aɪ t,+ɪ d
sprained,s p ɹ ˈeɪ n,+d
sprinted,s p ɹ ˈɪ n t,+ɪ d
squashed,s k w ˈɑ ʃ,+t
squelched,s k w ˈɛ l tʃ,+t
squirted,s k w ˈɝ t,+ɪ d
stabbed,s t ˈæ b,+d
standardized,s t ˈæ n d ɚ d aɪ z,+d
steeled,s t ˈi l,+d
stitched,s t ˈɪ tʃ,+t
stoked,s t ˈoʊ k,+t
stoned,s t ˈoʊ n,+d
stowed,s t ˈoʊ,+d
strapped,s t ɹ ˈæ p,+t
strolled,s t ɹ ˈoʊ l,+d
structured,s t ɹ ˈʌ k tʃ ɚ,+d
stumped,s t ˈʌ m p,+t
stunted,s t ˈʌ n t,+ɪ d
styled,s t ˈaɪ l,+d
subbed,s ˈʌ b,+d
subcontracted,s ə b k ˈɑ n t ɹ æ k t,+ɪ d
subjugated,s ˈʌ b dʒ ə ɡ eɪ t,+ɪ d
subordinated,s ə b ˈɔ ɹ d ə n eɪ t,+ɪ d
subpoenaed,s ə p ˈi n ə,+d
subtitled,s ˈʌ b t aɪ t ə l,+d
subverted,s ə b v ˈɝ t,+ɪ d
sugared,ʃ ˈʊ ɡ ɚ,+d
swapped,s w ˈɑ p,+t
swathed,s w ˈɑ ð,+d
swiped,s w ˈaɪ p,+t
swished,s w ˈɪ ʃ,+t
swooned,s w ˈu n,+d
synchronized,s ˈɪ ŋ k ɹ ə n aɪ z,+d
tamed,t ˈeɪ m,+d
tampered,t ˈæ m p ɚ,+d
tantalized,t ˈæ n t ə l aɪ z,+d
tapered,t ˈeɪ p ɚ,+d
tarnished,t ˈɑ ɹ n ɪ ʃ,+t
tendered,t ˈɛ n d ɚ,+d
terrified,t ˈɛ ɹ ə f aɪ,+d
terrorized,t ˈɛ ɹ ɚ aɪ z,+d
tethered,t ˈɛ ð ɚ,+d
thronged,θ ɹ ˈɔ ŋ,+d
tinkered,t ˈɪ ŋ k ɚ,+d
tinted,t ˈɪ n t,+ɪ d
tiptoed,t ˈɪ p t oʊ,+d
tolled,t ˈoʊ l,+d
tormented,t ˈɔ ɹ m ɛ n t,+ɪ d
transfixed,t ɹ æ n s f ˈɪ k s,+t
transgressed,t ɹ æ n z ɡ ɹ ˈɛ s,+t
treasured,t ɹ ˈɛ ʒ ɚ,+d
tricked,t ɹ ˈɪ k,+t
trickled,t ɹ ˈɪ k ə l,+d
triumphed,t ɹ ˈaɪ ə m f,+t
trucked,t ɹ ˈʌ k,+t
trumpeted,t ɹ ˈʌ m p ə t,+ɪ d
tuned,t ˈu n,+d
tutored,t ˈu t ɚ,+d
twigged,t w ˈɪ ɡ,+d
twinkled,t w ˈɪ ŋ k ə l,+d
uncorked,ə n k ˈɔ ɹ k,+t
underpinned,ˈʌ n d ɚ p ɪ n,+d
underrated,ʌ n d ɚ ɹ ˈeɪ t,+ɪ d
undulated,ˈʌ n dʒ ə l eɪ t,+ɪ d
unmasked,ə n m ˈæ s k,+t
unpacked,ə n p ˈæ k,+t
unraveled,ə n ɹ ˈæ v ə l,+d
unveiled,ə n v ˈeɪ l,+d
unwound,ə n w ˈaɪ n d,ə n w ˈaʊ n d
upholstered,ə p ˈoʊ l s t ɚ,+d
uplifted,ˈʌ p l ɪ f t,+ɪ d
uprooted,ə p ɹ ˈu t,+ɪ d
urbanized,ˈɝ b ə n aɪ z,+d
vanquished,v ˈæ ŋ k w ɪ ʃ,+t
venerated,v ˈɛ n ɚ eɪ t,+ɪ d
ventilated,v ˈɛ n t ə l eɪ t,+ɪ d
vexed,v ˈɛ k s,+t
vindicated,v ˈɪ n d ə k eɪ t,+ɪ d
vouched,v ˈaʊ tʃ,+t
wadded,w ˈɑ d,+ɪ d
wafted,w ˈɑ f t,+ɪ d
waived,w ˈeɪ v,+d
wangled,w ˈæ ŋ ɡ ə l,+d
warbled,w ˈɔ ɹ b ə l,+d
waylaid,w ˈeɪ l eɪ,+d
weaned,w ˈi n,+d
wearied,w ˈɪ ɹ i,+d
wedged,w ˈɛ dʒ,+d
whetted,w ˈɛ t,+ɪ d
whisked,w ˈɪ s k,+t
wilted,w ˈɪ l t,+ɪ d
winnowed,w ˈɪ n oʊ,+d
withered,w ˈɪ ð ɚ,+d
worsened,w ˈɝ s ə n,+d
wracked,ɹ ˈæ k,+t
wreaked,ɹ ˈi k,+t
wronged,ɹ ˈɔ ŋ,+d
zipped,z ˈɪ p,+t
abashed,ə b ˈæ ʃ,+t
abated,ə b ˈeɪ t,+ɪ d
abbreviated,ə b ɹ ˈi v i eɪ t,+ɪ d
abdicated,ˈæ b d ə k eɪ t,+ɪ d
abducted,æ b d ˈʌ k t,+ɪ d
aborted,ə b ˈɔ ɹ t,+ɪ d
abraded,æ b ɹ ˈeɪ d,+ɪ d
absconded,æ b s k ˈɑ n d,+ɪ d
absolved,ə b z ˈɑ l v,+d
abutted,ə b ˈʌ t,+ɪ d
accented,ˈæ k s ɛ n t,+ɪ d
accessed,ˈæ k s ɛ s,+t
acclimated,ˈæ k l ə m eɪ t,+ɪ d
accounted,ə k ˈaʊ n t,+ɪ d
aced,ˈeɪ s,+t
acidified,ə s ˈɪ d ə f aɪ,+d
addicted,ə d ˈɪ k t,+ɪ d
addled,ˈæ d ə l,+d
adjudged,ə dʒ ˈʌ dʒ,+d
adulterated,ə d ˈʌ l t ɚ eɪ t,+ɪ d
advantaged,æ d v ˈæ n t ɪ dʒ,+d
affiliated,ə f ˈɪ l i eɪ t,+ɪ d
afflicted,ə f l ˈɪ k t,+ɪ d
aggregated,ˈæ ɡ ɹ ə ɡ eɪ t,+ɪ d
aggrieved,ə ɡ ɹ ˈi v,+d
agonized,ˈæ ɡ ə n aɪ z,+d
airlifted,ˈɛ ɹ l ɪ f t,+ɪ d
allayed,ə l ˈeɪ,+d
alluded,ə l ˈu d,+ɪ d
allured,ə l ˈʊ ɹ,+d
allied,ə l ˈaɪ,+d
aluminized,ə l ˈu m ə n aɪ z,+d
amalgamated,ə m ˈæ l ɡ ə m eɪ t,+ɪ d
ameliorated,ə m ˈi l j ɚ eɪ t,+ɪ d
amortized,ˈæ m ɚ t aɪ z,+d
anglicized,ˈæ ŋ l ɪ s aɪ z,+d
anguished,ˈæ ŋ ɡ w ɪ ʃ,+t
angulated,ˈæ ŋ ɡ j u l eɪ t,+ɪ d
annexed,ˈæ n ɛ k s,+t
annotated,ˈæ n ə t eɪ t,+ɪ d
annulled,ˈæ n ə l,+d
anointed,ə n ˈɔɪ n t,+ɪ d
anted,ˈæ n t i,+d
antiquated,ˈæ n t ə k w eɪ t,+ɪ d
apologised,ə p ˈɑ l ə dʒ aɪ z,+d
appalled,ə p ˈɔ l,+d
apprised,ə p ɹ ˈaɪ z,+d
archived,ˈɑ ɹ k aɪ v,+d
armored,ˈɑ ɹ m ɚ,+d
asphyxiated,æ s f ˈɪ k s i eɪ t,+ɪ d
aspirated,ˈæ s p ɚ eɪ t,+ɪ d
assassinated,ə s ˈæ s ə n eɪ t,+ɪ d
assorted,ə s ˈɔ ɹ t,+ɪ d
assuaged,ə s w ˈeɪ dʒ,+d
atrophied,ˈæ t ɹ ə f i,+d
attenuated,ə t ˈɛ n j u eɪ t,+ɪ d
auctioned,ˈɔ k ʃ ə n,+d
authored,ˈɔ θ ɚ,+d
autographed,ˈɔ t ə ɡ ɹ æ f,+t
avowed,ə v ˈaʊ,+d
axed,ˈæ k s,+t
axed,ˈæ k s,+t
backdated,b ˈæ k d eɪ t,+ɪ d
backhanded,b ˈæ k h æ n d,+ɪ d
backpedaled,b ˈæ k p ɛ d ə l,+d
backtracked,b ˈæ k t ɹ æ k,+t
bailed,b ˈeɪ l,+d
ballooned,b ə l ˈu n,+d
ballyhooed,b ˈæ l i h ˈu,+d
bankrolled,b ˈæ ŋ k ɹ oʊ l,+d
barbed,b ˈɑ ɹ b,+d
barbequed,b ˈɑ ɹ b ɪ k j u,+d
barraged,b ɚ ˈɑ ʒ,+d
barreled,b ˈæ ɹ ə l,+d
bartered,b ˈɑ ɹ t ɚ,+d
bashed,b ˈæ ʃ,+t
bated,b ˈeɪ t,+ɪ d
beached,b ˈi tʃ,+t
beaded,b ˈi d,+ɪ d
beatified,b i ˈæ t ə f aɪ,+d
becalmed,b ɪ k ˈɑ m,+d
bedded,b ˈɛ d,+ɪ d
bedecked,b ɪ d ˈɛ k,+t
bedeviled,b ɪ d ˈɛ v ə l,+d
bedraggled,b ɪ d ɹ ˈæ ɡ ə l,+d
beefed,b ˈi f,+t
beeped,b ˈi p,+t
beleaguered,b ɪ l ˈi ɡ ɚ,+d
belittled,b ɪ l ˈɪ t ə l,+d
bellied,b ˈɛ l i,+d
bemused,b ɪ m j ˈu z,+d
bereaved,b ɚ ˈi v,+d
biased,b ˈaɪ ə s,+t
bicycled,b ˈaɪ s ɪ k ə l,+d
bifurcated,b ˈɪ f ɚ k eɪ t,+ɪ d
biked,b ˈaɪ k,+t
binged,b ˈɪ n dʒ,+d
blacked,b l ˈæ k,+t
blacklisted,b l ˈæ k l ɪ s t,+ɪ d
blackmailed,b l ˈæ k m eɪ l,+d
blanked,b l ˈæ ŋ k,+t
blemished,b l ˈɛ m ɪ ʃ,+t
blindfolded,b l ˈaɪ n d f oʊ l d,+ɪ d
blindsided,b l ˈaɪ n d s aɪ d,+ɪ d
blitzed,b l ˈɪ t s,+t
blockaded,b l ɑ k ˈeɪ d,+ɪ d
blooded,b l ˈʌ d,+ɪ d
bloodied,b l ˈʌ d i,+d
blotted,b l ˈɑ t,+ɪ d
blotched,b l ˈɑ t tʃ,+t
bludgeoned,b l ˈʌ dʒ ə n,+d
blued,b l ˈu,+d
bluffed,b l ˈʌ f,+t
boated,b ˈoʊ t,+ɪ d
bobbled,b ˈɔ b ə l,+d
bodied,b ˈɑ d i,+d
bombarded,b ɑ m b ˈɑ ɹ d,+ɪ d
boned,b ˈoʊ n,+d
booted,b ˈu t,+ɪ d
bossed,b ˈɑ s,+t
botched,b ˈɑ tʃ,+t
bottled,b ˈɑ t ə l,+d
bottomed,b ˈɑ t ə m,+d
bowled,b ˈoʊ l,+d
brained,b ɹ ˈeɪ n,+d
brainstormed,b ɹ ˈeɪ n s t ɔ ɹ m,+d
brainwashed,b ɹ ˈeɪ n w ɑ ʃ,+t
braised,b ɹ ˈeɪ z,+d
braked,b ɹ ˈeɪ k,+t
branched,b ɹ ˈæ n tʃ,+t
breaded,b ɹ ˈɛ d,+ɪ d
breasted,b ɹ ˈɛ s t,+ɪ d
breezed,b ɹ ˈi z,+d
brewed,b ɹ ˈu,+d
bridled,b ɹ ˈaɪ d ə l,+d
brimmed,b ɹ ˈɪ m,+d
broached,b ɹ ˈoʊ tʃ,+t
broadsided,b ɹ ˈɔ d s aɪ d,+ɪ d
brokered,b ɹ ˈoʊ k ɚ,+d
bronzed,b ɹ ˈɑ n z,+d
browsed,b ɹ ˈaʊ z,+d
brutalized,b ɹ ˈu t ə l aɪ z,+d
bulldozed,b ˈʊ l d oʊ z,+d
bullied,b ˈʊ l i,+d
bungled,b ˈʌ ŋ ɡ ə l,+d
buoyed,b ˈu i,+d
burbled,b ˈɝ b ə l,+d
burdened,b ˈɝ d ə n,+d
burglarized,b ˈɝ ɡ l ɚ aɪ z,+d
burnished,b ˈɝ n ɪ ʃ,+t
bused,b ˈʌ s,+t
bussed,b ˈʌ s,+t
buttered,b ˈʌ t ɚ,+d
buttoned,b ˈʌ t ə n,+d
buttonholed,b ˈʌ t ə n h oʊ l,+d
buttressed,b ˈʌ t ɹ ə s,+t
cached,k ˈæ ʃ,+t
caddied,k ˈæ d i,+d
caddied,k ˈæ d i,+d
caged,k ˈeɪ dʒ,+d
cajoled,k ə dʒ ˈoʊ l,+d
caked,k ˈeɪ k,+t
calloused,k ˈæ l ə s,+t
candied,k ˈæ n d i,+d
canoed,k ə n ˈu,+d
capsized,k ˈæ p s aɪ z,+d
captioned,k ˈæ p ʃ ə n,+d
caramelized,k ˈɛ ɹ ə m ə l aɪ z,+d
carbonated,k ˈɑ ɹ b ə n eɪ t,+ɪ d
carbonized,k ˈɑ ɹ b ə n aɪ z,+d
carded,k ˈɑ ɹ d,+ɪ d
carjacked,k ˈɑ ɹ dʒ æ k,+t
carpeted,k ˈɑ ɹ p ə t,+ɪ d
cashiered,k æ ʃ ˈɪ ɹ,+d
castrated,k ˈæ s t ɹ eɪ t,+ɪ d
cataloged,k ˈæ t ə l ɔ ɡ,+d
catalyzed,k ˈæ t ə l aɪ z,+d
cauterized,k ˈɔ t ɚ aɪ z,+d
caved,k ˈeɪ v,+d
ceded,s ˈi d,+ɪ d
censored,s ˈɛ n s ɚ,+d
censured,s ˈɛ n ʃ ɚ,+d
chagrined,ʃ ə ɡ ɹ ˈɪ n,+d
chained,tʃ ˈeɪ n,+d
chaired,tʃ ˈɛ ɹ,+d
chalked,tʃ ˈɔ k,+t
charred,tʃ ˈɑ ɹ,+d
chastened,tʃ ˈeɪ s ə n,+d
chastised,tʃ æ s t ˈaɪ z,+d
chauffeured,ʃ oʊ f ˈɝ,+d
cheapened,tʃ ˈi p ə n,+d
checkered,tʃ ˈɛ k ɚ,+d
cheeked,tʃ ˈi k,+t
chimed,tʃ ˈaɪ m,+d
chiseled,tʃ ˈɪ z ə l,+d
chlorinated,k l ˈɔ ɹ ə n eɪ t,+ɪ d
christened,k ɹ ˈɪ s ə n,+d
christianized,k ɹ ˈɪ s tʃ ə n aɪ z,+d
cinched,s ˈɪ n tʃ,+t
circuited,s ˈɝ k ə t,+ɪ d
circumcised,s ˈɝ k ə m s aɪ z,+d
circumvented,s ɝ k ə m v ˈɛ n t,+ɪ d
civilized,s ˈɪ v ə l aɪ z,+d
clammed,k l ˈæ m,+d
cloaked,k l ˈoʊ k,+t
cloistered,k l ˈɔɪ s t ɚ,+d
cloned,k l ˈoʊ n,+d
closeted,k l ˈɑ z ə t,+ɪ d
clubbed,k l ˈʌ b,+d
clued,k l ˈu,+d
cluttered,k l ˈʌ t ɚ,+d
cobbled,k ˈɑ b ə l,+d
coiffed,k ˈɔɪ f,+t
collateralized,k ə l ˈæ t ɚ ə l aɪ z,+d
collectivized,k ə l ˈɛ k t ɪ v aɪ z,+d
collided,k ə l ˈaɪ d,+ɪ d
colluded,k ə l ˈu d,+ɪ d
colorized,k ˈʌ l ɚ aɪ z,+d
coloured,k ˈʌ l ɚ,+d
commercialized,k ə m ˈɝ ʃ ə l aɪ z,+d
commingled,k oʊ m ˈɪ ŋ ɡ ə l,+d
compacted,k ə m p ˈæ k t,+ɪ d
comported,k ə m p ˈɔ ɹ t,+ɪ d
computerized,k ə m p j ˈu t ɚ aɪ z,+d
concatenated,k ə n k ˈæ t ə n eɪ t,+ɪ d
concerted,k ə n s ˈɝ t,+ɪ d
condescended,k ɑ n d ɪ s ˈɛ n d,+ɪ d
configured,k ə n f ˈɪ ɡ j ɚ,+d
congested,k ə n dʒ ˈɛ s t,+ɪ d
conjured,k ˈɑ n dʒ ɚ,+d
conned,k ˈɑ n,+d
consecrated,k ˈɑ n s ə k ɹ eɪ t,+ɪ d
conserved,k ə n s ˈɝ v,+d
constipated,k ˈɑ n s t ə p eɪ t,+ɪ d
constrained,k ə n s t ɹ ˈeɪ n,+d
containerized,k ə n t ˈeɪ n ɚ aɪ z,+d
contorted,k ə n t ˈɔ ɹ t,+ɪ d
contoured,k ˈɑ n t ʊ ɹ,+d
convoked,k ɑ n v ˈoʊ k,+t
convoluted,k ˈɑ n v ə l u t,+ɪ d
cooed,k ˈu,+d
copped,k ˈɑ p,+t
copyrighted,k ˈɑ p i ɹ aɪ t,+ɪ d
corded,k ˈɔ ɹ d,+ɪ d
corrugated,k ˈɔ ɹ ə ɡ eɪ t,+ɪ d
cottoned,k ˈɑ t ə n,+d
countenanced,k ˈaʊ n t ə n ə n s,+t
counterfeited,k ˈaʊ n t ɚ f ɪ t,+ɪ d
cowed,k ˈaʊ,+d
crabbed,k ɹ ˈæ b,+d
crafted,k ɹ ˈæ f t,+ɪ d
cramped,k ɹ ˈæ m p,+t
cranked,k ɹ ˈæ ŋ k,+t
crazed,k ɹ ˈeɪ z,+d
creamed,k ɹ ˈi m,+d
crenelated,k ɹ ˈɛ n ə l eɪ t,+ɪ d
creolized,k ɹ ˈi oʊ l aɪ z,+d
crested,k ɹ ˈɛ s t,+ɪ d
criminalized,k ɹ ˈɪ m ə n ə l aɪ z,+d
crimped,k ɹ ˈɪ m p,+t
critiqued,k ɹ ɪ t ˈi k,+t
crusted,k ɹ ˈʌ s t,+ɪ d
cued,k j ˈu,+d
cuffed,k ˈʌ f,+t
culled,k ˈʌ l,+d
cultured,k ˈʌ l tʃ ɚ,+d
curried,k ˈɝ i,+d
customized,k ˈʌ s t ə m aɪ z,+d
dallied,d ˈæ l i,+d
damped,d ˈæ m p,+t
daubed,d ˈɔ b,+d
dazed,d ˈeɪ z,+d
deactivated,d i ˈæ k t ɪ v eɪ t,+ɪ d
debased,d ə b ˈeɪ s,+t
debited,d ˈɛ b ɪ t,+ɪ d
debriefed,d ɪ b ɹ ˈi f,+t
debunked,d ɪ b ˈʌ ŋ k,+t
decaffeinated,d i k ˈæ f ə n eɪ t,+ɪ d
decapitated,d i k ˈæ p ə t eɪ t,+ɪ d
deceased,d ɪ s ˈi s,+t
decimated,d ˈɛ s ə m eɪ t,+ɪ d
deciphered,d ɪ s ˈaɪ f ɚ,+d
decked,d ˈɛ k,+t
declassified,d ɪ k l ˈæ s ə f aɪ,+d
decoded,d ɪ k ˈoʊ d,+ɪ d
decommissioned,d i k ə m ˈɪ ʃ ə n,+d
decontaminated,d i k ə n t ˈæ m ə n eɪ t,+ɪ d
decontrolled,d i k ə n t ɹ ˈoʊ l,+d
defaced,d ɪ f ˈeɪ s,+t
defamed,d ɪ f ˈeɪ m,+d
defected,d ɪ f ˈɛ k t,+ɪ d
deflated,d ɪ f l ˈeɪ t,+ɪ d
deflected,d ɪ f l ˈɛ k t,+ɪ d
defused,d ɪ f j ˈu z,+d
degenerated,d ɪ dʒ ˈɛ n ɚ eɪ t,+ɪ d
dehumanized,d ɪ h j ˈu m ə n aɪ z,+d
dehumidified,d i h j u m ˈɪ d ə f aɪ,+d
dehydrated,d ɪ h ˈaɪ d ɹ eɪ t,+ɪ d
deified,d ˈi ə f aɪ,+d
dejected,d ɪ dʒ ˈɛ k t,+ɪ d
deleted,d ɪ l ˈi t,+ɪ d
deliberated,d ɪ l ˈɪ b ɚ eɪ t,+ɪ d
delineated,d ɪ l ˈɪ n i eɪ t,+ɪ d
delisted,d i l ˈɪ s t,+ɪ d
deloused,d i l ˈaʊ z,+d
deluged,d ˈɛ l j u dʒ,+d
demilitarized,d i m ˈɪ l ə t ɚ aɪ z,+d
demobilized,d ɪ m ˈoʊ b ə l aɪ z,+d
demodulated,d i m ɑ dʒ ə l ˈeɪ t,+ɪ d
demonized,d ˈi m ə n aɪ z,+d
demoralized,d ɪ m ˈɔ ɹ ə l aɪ z,+d
denationalized,d ɪ n ˈæ ʃ ə n ə l aɪ z,+d
denatured,d ɪ n ˈeɪ tʃ ɚ,+d
denominated,d ɪ n ˈɑ m ə n eɪ t,+ɪ d
denuded,d ɪ n ˈu d,+ɪ d
depleted,d ɪ p l ˈi t,+ɪ d
deported,d ɪ p ˈɔ ɹ t,+ɪ d
deprecated,d ˈɛ p ɹ ə k eɪ t,+ɪ d
depreciated,d ɪ p ɹ ˈi ʃ i eɪ t,+ɪ d
depressurized,d ɪ p ɹ ˈɛ ʃ ɚ aɪ z,+d
deputized,d ˈɛ p j ə t aɪ z,+d
derailed,d ɪ ɹ ˈeɪ l,+d
deranged,d ɪ ɹ ˈeɪ n dʒ,+d
deregulated,d i ɹ ˈɛ ɡ j ə l eɪ t,+ɪ d
desensitized,d ɪ s ˈɛ n s ə t aɪ z,+d
desiccated,d ˈɛ s ə k eɪ t,+ɪ d
destabilized,d ɪ s t ˈeɪ b ə l aɪ z,+d
destructed,d ɪ s t ɹ ˈʌ k t,+ɪ d
dethroned,d ɪ θ ɹ ˈoʊ n,+d
detoured,d ˈi t ʊ ɹ,+d
devaluated,d ɪ v ˈæ l j u eɪ t,+ɪ d
devalued,d ɪ v ˈæ l j u,+d
devolved,d ɪ v ˈɑ l v,+d
dibbled,d ˈɪ b ə l,+d
diced,d ˈaɪ s,+t
dickered,d ˈɪ k ɚ,+d
digitized,d ˈɪ dʒ ə t aɪ z,+d
dilapidated,d ə l ˈæ p ə d eɪ t,+ɪ d
dimmed,d ˈɪ m,+d
dimpled,d ˈɪ m p ə l,+d
disadvantaged,d ɪ s ə d v ˈæ n t ɪ dʒ,+d
disaffected,d ɪ s ə f ˈɛ k t,+ɪ d
disassociated,d ɪ s ə s ˈoʊ ʃ i eɪ t,+ɪ d
disavowed,d ɪ s ə v ˈaʊ,+d
disbarred,d ɪ s b ˈɑ ɹ,+d
disclaimed,d ɪ s k l ˈeɪ m,+d
discolored,d ɪ s k ˈʌ l ɚ,+d
discombobulated,d ɪ s k ə m b ˈɔ b j u l eɪ t,+ɪ d
discontented,d ɪ s k ə n t ˈɛ n t,+ɪ d
disembodied,d ɪ s ɪ b ˈɑ d i,+d
disfigured,d ɪ s f ˈɪ ɡ j ɚ,+d
disgorged,d ɪ s ɡ ˈɔ ɹ dʒ,+d
dished,d ˈɪ ʃ,+t
disheveled,d ɪ ʃ ˈɛ v ə l,+d
disillusioned,d ɪ s ɪ l ˈu ʒ ə n,+d
disinclined,d ɪ s ɪ n k l ˈaɪ n,+d
disjointed,d ɪ s dʒ ˈɔɪ n t,+ɪ d
dislocated,d ˈɪ s l oʊ k eɪ t,+ɪ d
dismantled,d ɪ s m ˈæ n t ə l,+d
dismayed,d ɪ s m ˈeɪ,+d
disordered,d ɪ s ˈɔ ɹ d ɚ,+d
disorganized,d ɪ s ˈɔ ɹ ɡ ə n aɪ z,+d
disoriented,d ɪ s ˈɔ ɹ i ɛ n t,+ɪ d
disparaged,d ɪ s p ˈɛ ɹ ɪ dʒ,+d
displeased,d ɪ s p l ˈi z,+d
dispossessed,d ɪ s p ə z ˈɛ s,+t
disrespected,d ɪ s ɹ ɪ s p ˈɛ k t,+ɪ d
dissatisfied,d ɪ s ˈæ t ə s f aɪ,+d
distanced,d ˈɪ s t ə n s,+t
distended,d ɪ s t ˈɛ n d,+ɪ d
distilled,d ɪ s t ˈɪ l,+d
distressed,d ɪ s t ɹ ˈɛ s,+t
ditched,d ˈɪ tʃ,+t
diversified,d aɪ v ˈɝ s ə f aɪ,+d
domesticated,d ə m ˈɛ s t ə k eɪ t,+ɪ d
doped,d ˈoʊ p,+t
doused,d ˈaʊ s,+t
downloaded,d ˈaʊ n l oʊ d,+ɪ d
downplayed,d ˈaʊ n p l eɪ,+d
downsized,d ˈaʊ n s aɪ z,+d
dredged,d ɹ ˈɛ dʒ,+d
drenched,d ɹ ˈɛ n tʃ,+t
droned,d ɹ ˈoʊ n,+d
drooled,d ɹ ˈu l,+d
drubbed,d ɹ ˈʌ b,+d
dueled,d ˈu ə l,+d
dumbfounded,d ˈʌ m f aʊ n d,+ɪ d
dunned,d ˈʌ n,+d
earmarked,ˈɪ ɹ m ɑ ɹ k,+t
editorialized,ɛ d ə t ˈɔ ɹ i ə l aɪ z,+d
egged,ˈɛ ɡ,+d
electrified,ɪ l ˈɛ k t ɹ ə f aɪ,+d
electrocuted,ɪ l ˈɛ k t ɹ ə k j u t,+ɪ d
emaciated,ɪ m ˈeɪ ʃ i eɪ t,+ɪ d
emailed,i m ˈeɪ l,+d
embalmed,ɛ m b ˈɑ m,+d
embattled,ɛ m b ˈæ t ə l,+d
emblazoned,ɛ m b l ˈeɪ z ə n,+d
empaneled,ɪ m p ˈæ n ə l,+d
emulsified,ɪ m ˈʌ l s ə f aɪ,+d
enamored,ɛ n ˈæ m ɚ,+d
encapsulated,ɛ n k ˈæ p s ə l eɪ t,+ɪ d
encoded,ɛ n k ˈoʊ d,+ɪ d
encrypted,ɛ n k ɹ ˈɪ p t,+ɪ d
encumbered,ɛ n k ˈʌ m b ɚ,+d
enfeebled,ɛ n f ˈi b ə l,+d
enlightened,ɛ n l ˈaɪ t ə n,+d
ennobled,ɪ n ˈoʊ b ə l,+d
enraptured,ɛ n ɹ ˈæ p tʃ ɚ,+d
enshrouded,ɪ n ʃ ɹ ˈaʊ d,+ɪ d
enslaved,ɛ n s l ˈeɪ v,+d
ensnared,ɪ n s n ˈɛ ɹ,+d
ensnarled,ɪ n s n ˈɑ ɹ l,+d
entangled,ɛ n t ˈæ ŋ ɡ ə l,+d
enthralled,ɛ n θ ɹ ˈɔ l,+d
enthused,ɪ n θ ˈu z,+d
entrapped,ɪ n t ɹ ˈæ p,+t
entwined,ɛ n t w ˈaɪ n,+d
equalized,ˈi k w ə l aɪ z,+d
escalated,ˈɛ s k ə l eɪ t,+ɪ d
estranged,ɛ s t ɹ ˈeɪ n dʒ,+d
evicted,ɪ v ˈɪ k t,+ɪ d
evinced,ɪ v ˈɪ n s,+t
eviscerated,ə v ˈɪ s ɚ eɪ t,+ɪ d
excavated,ˈɛ k s k ə v eɪ t,+ɪ d
excerpted,ɛ k s ˈɝ p t,+ɪ d
excreted,ɪ k s k ɹ ˈi t,+ɪ d
exhilarated,ɪ ɡ z ˈɪ l ɚ eɪ t,+ɪ d
exhorted,ɪ ɡ z ˈɔ ɹ t,+ɪ d
exhumed,ɛ k s h j ˈu m,+d
expropriated,ɛ k s p ɹ ˈoʊ p ɹ i eɪ t,+ɪ d
extolled,ɪ k s t ˈoʊ l,+d
extorted,ɛ k s t ˈɔ ɹ t,+ɪ d
extradited,ˈɛ k s t ɹ ə d aɪ t,+ɪ d
exulted,ɪ ɡ z ˈʌ l t,+ɪ d
familiarized,f ə m ˈɪ l j ɚ aɪ z,+d
fasted,f ˈæ s t,+ɪ d
fated,f ˈeɪ t,+ɪ d
fatigued,f ə t ˈi ɡ,+d
faxed,f ˈæ k s,+t
federated,f ˈɛ d ɚ eɪ t,+ɪ d
feed,f ˈi,+d
fended,f ˈɛ n d,+ɪ d
fermented,f ɚ m ˈɛ n t,+ɪ d
ferreted,f ˈɛ ɹ ə t,+ɪ d
festered,f ˈɛ s t ɚ,+d
festooned,f ɛ s t ˈu n,+d
fettered,f ˈɛ t ɚ,+d
feuded,f j ˈu d,+ɪ d
fictionalized,f ˈɪ k ʃ ə n ə l aɪ z,+d
fiddled,f ˈɪ d ə l,+d
filched,f ˈɪ l tʃ,+t
filibustered,f ˈɪ l ə b ʌ s t ɚ,+d
filleted,f ə l ˈeɪ,+d
finalized,f ˈaɪ n ə l aɪ z,+d
fined,f ˈaɪ n,+d
fingerprinted,f ˈɪ ŋ ɡ ɚ p ɹ ɪ n t,+ɪ d
firebombed,f ˈaɪ ɹ b ɑ m,+d
firmed,f ˈɝ m,+d
fissured,f ˈɪ ʃ ɚ,+d
fixated,f ˈɪ k s eɪ t,+ɪ d
flabbergasted,f l ˈæ b ɚ ɡ æ s t,+ɪ d
flagellated,f l ˈæ dʒ ə l eɪ t,+ɪ d
flamed,f l ˈeɪ m,+d
flavored,f l ˈeɪ v ɚ,+d
flawed,f l ˈɔ,+d
flayed,f l ˈeɪ,+d
fledged,f l ˈɛ dʒ,+d
fleeced,f l ˈi s,+t
fleshed,f l ˈɛ ʃ,+t
floored,f l ˈɔ ɹ,+d
fluctuated,f l ˈʌ k tʃ ə w eɪ t,+ɪ d
fluffed,f l ˈʌ f,+t
flummoxed,f l ə m ˈɔ k s,+t
flunked,f l ˈʌ ŋ k,+t
foisted,f ˈɔɪ s t,+ɪ d
fomented,f ˈoʊ m ɛ n t,+ɪ d
fondled,f ˈɔ n d ə l,+d
footnoted,f ˈʊ t n oʊ t,+ɪ d
forayed,f ˈɔ ɹ eɪ,+d
foreshadowed,f ɔ ɹ ʃ ˈæ d oʊ,+d
forested,f ˈɔ ɹ ə s t,+ɪ d
foretold,f ɔ ɹ t ˈɛ l,f ɔ ɹ t ˈoʊ l d
forewarned,f ɔ ɹ w ˈɔ ɹ n,+d
forked,f ˈɔ ɹ k,+t
formalized,f ˈɔ ɹ m ə l aɪ z,+d
fossilized,f ˈɑ s ə l aɪ z,+d
foundered,f ˈaʊ n d ɚ,+d
fragmented,f ɹ ˈæ ɡ m ə n t,+ɪ d
franchised,f ɹ ˈæ n tʃ aɪ z,+d
franked,f ɹ ˈæ ŋ k,+t
frayed,f ɹ ˈeɪ,+d
frazzled,f ɹ ˈæ z ə l,+d
freaked,f ɹ ˈi k,+t
freckled,f ɹ ˈɛ k ə l,+d
frescoed,f ɹ ˈɛ s k oʊ,+d
freshened,f ɹ ˈɛ ʃ ə n,+d
frisked,f ɹ ˈɪ s k,+t
frittered,f ɹ ˈɪ t ɚ,+d
fucked,f ˈʌ k,+t
fudged,f ˈʌ dʒ,+d
funded,f ˈʌ n d,+ɪ d
furbished,f ˈɝ b ɪ ʃ,+t
galvanized,ɡ ˈæ l v ə n aɪ z,+d
garbed,ɡ ˈɑ ɹ b,+d
garbled,ɡ ˈɑ ɹ b ə l,+d
garnished,ɡ ˈɑ ɹ n ɪ ʃ,+t
gated,ɡ ˈeɪ t,+ɪ d
ginned,dʒ ˈɪ n,+d
glaciated,ɡ l ˈeɪ ʃ i eɪ t,+ɪ d
glamorized,ɡ l ˈæ m ɚ aɪ z,+d
glassed,ɡ l ˈæ s,+t
globalized,ɡ l ˈoʊ b ə l aɪ z,+d
glossed,ɡ l ˈɔ s,+t
gnarled,n ˈɑ ɹ l,+d
golfed,ɡ ˈɑ l f,+t
googled,ɡ ˈu ɡ ə l,+d
grafted,ɡ ɹ ˈæ f t,+ɪ d
grained,ɡ ɹ ˈeɪ n,+d
grated,ɡ ɹ ˈeɪ t,+ɪ d
greened,ɡ ɹ ˈi n,+d
griped,ɡ ɹ ˈaɪ p,+t
grizzled,ɡ ɹ ˈɪ z ə l,+d
groined,ɡ ɹ ˈɔɪ n,+d
grossed,ɡ ɹ ˈoʊ s,+t
groused,ɡ ɹ ˈaʊ s,+t
gummed,ɡ ˈʌ m,+d
gunned,ɡ ˈʌ n,+d
guttered,ɡ ˈʌ t ɚ,+d
gypped,dʒ ˈɪ p,+t
hallowed,h ˈæ l oʊ,+d
hallucinated,h ə l ˈu s ə n eɪ t,+ɪ d
halved,h ˈæ v,+d
hamed,h ˈæ m,+d
hamstrung,h ˈæ m s t ɹ ɪ ŋ,h ˈæ m s t ɹ ə ŋ
handcrafted,h ˈæ n d k ɹ æ f t,+ɪ d
handcuffed,h ˈæ n d k ʌ f,+t
harassed,h ɚ ˈæ s,+t
harmonized,h ˈɑ ɹ m ə n aɪ z,+d
hashed,h ˈæ ʃ,+t
hassled,h ˈæ s ə l,+d
headquartered,h ˈɛ d k ɔ ɹ t ɚ,+d
heartened,h ˈɑ ɹ t ə n,+d
heckled,h ˈɛ k ə l,+d
heeled,h ˈi l,+d
hemmed,h ˈɛ m,+d
hemorrhaged,h ˈɛ m ɚ ɪ dʒ,+d
hinged,h ˈɪ n dʒ,+d
hitchhiked,h ˈɪ tʃ h aɪ k,+t
hoarded,h ˈɔ ɹ d,+ɪ d
holed,h ˈoʊ l,+d
hollowed,h ˈɑ l oʊ,+d
homed,h ˈoʊ m,+d
homesteaded,h ˈoʊ m s t ɛ d,+ɪ d
honed,h ˈoʊ n,+d
hooded,h ˈʊ d,+ɪ d
hoodwinked,h ˈʊ d w ɪ ŋ k,+t
hoofed,h ˈu f,+t
horned,h ˈɔ ɹ n,+d
horrified,h ˈɔ ɹ ə f aɪ,+d
horsed,h ˈɔ ɹ s,+t
hosed,h ˈoʊ z,+d
hosted,h ˈoʊ s t,+ɪ d
hounded,h ˈaʊ n d,+ɪ d
hued,h j ˈu,+d
huffed,h ˈʌ f,+t
hulled,h ˈʌ l,+d
humped,h ˈʌ m p,+t
hunkered,h ˈʌ ŋ k ɚ,+d
hydrated,h ˈaɪ d ɹ eɪ t,+ɪ d
hydrogenated,h ˈaɪ d ɹ ə dʒ ə n eɪ t,+ɪ d
hydrolyzed,h ˈaɪ d ɹ ə l aɪ z,+d
hyped,h ˈaɪ p,+t
hyphenated,h ˈaɪ f ə n eɪ t,+ɪ d
iced,ˈaɪ s,+t
imbued,ɪ m b j ˈu,+d
immigrated,ˈɪ m ə ɡ ɹ eɪ t,+ɪ d
immobilized,ɪ m ˈoʊ b ə l aɪ z,+d
immolated,ˈɪ m ə l eɪ t,+ɪ d
immortalized,ɪ m ˈɔ ɹ t ə l aɪ z,+d
impacted,ˈɪ m p æ k t,+ɪ d
impaneled,ɪ m p ˈæ n ə l,+d
impeached,ɪ m p ˈi tʃ,+t
implicated,ˈɪ m p l ɪ k eɪ t,+ɪ d
imploded,ɪ m p l ˈoʊ d,+ɪ d
impounded,ɪ m p ˈaʊ n d,+ɪ d
impoverished,ɪ m p ˈɑ v ɹ ɪ ʃ,+t
impregnated,ɪ m p ɹ ˈɛ ɡ n eɪ t,+ɪ d
impugned,ɪ m p j ˈu n,+d
inactivated,ɪ n ˈæ k t ɪ v eɪ t,+ɪ d
incarcerated,ɪ n k ˈɑ ɹ s ɚ eɪ t,+ɪ d
incensed,ˈɪ n s ɛ n s,+t
incinerated,ɪ n s ˈɪ n ɚ eɪ t,+ɪ d
inconvenienced,ɪ n k ə n v ˈi n j ə n s,+t
indemnified,ɪ n d ˈɛ m n ə f aɪ,+d
indentured,ɪ n d ˈɛ n tʃ ɚ,+d
indited,ɪ n d ˈaɪ t,+ɪ d
individualized,ɪ n d ɪ v ˈɪ dʒ u ə l aɪ z,+d
industrialized,ɪ n d ˈʌ s t ɹ i ə l aɪ z,+d
inebriated,ɪ n ˈɛ b ɹ i eɪ t,+ɪ d
infatuated,ɪ n f ˈæ tʃ u eɪ t,+ɪ d
infringed,ɪ n f ɹ ˈɪ n dʒ,+d
infused,ɪ n f j ˈu z,+d
inhaled,ɪ n h ˈeɪ l,+d
initialed,ɪ n ˈɪ ʃ ə l,+d
initialized,ɪ n ˈɪ ʃ ə l aɪ z,+d
inoculated,ɪ n ˈɑ k j ə l eɪ t,+ɪ d
input,ˈɪ n p ʊ t,ˈɪ n p ʊ t
inset,ˈɪ n s ɛ t,ˈɪ n s ɛ t
insinuated,ɪ n s ˈɪ n j u eɪ t,+ɪ d
instantiated,ɪ n s t ˈæ n ʃ i eɪ t,+ɪ d
instilled,ɪ n s t ˈɪ l,+d
interdicted,ˈɪ n t ɚ d ɪ k t,+ɪ d
interleaved,ɪ n t ɚ l ˈi v,+d
interlinked,ɪ n t ɚ l ˈɪ ŋ k,+t
intermarried,ɪ n t ɚ m ˈæ ɹ i,+d
intermingled,ɪ n t ɚ m ˈɪ ŋ ɡ ə l,+d
intermixed,ɪ n t ɚ m ˈɪ k s,+t
internationalized,ɪ n t ɚ n ˈæ ʃ ə n ə l aɪ z,+d
interpolated,ɪ t ˈɝ p ə l eɪ t,+ɪ d
interrelated,ɪ n t ɚ ɹ ɪ l ˈeɪ t,+ɪ d
interrogated,ɪ n t ˈɛ ɹ ə ɡ eɪ t,+ɪ d
interspersed,ɪ n t ɚ s p ˈɝ s,+t
intoxicated,ɪ n t ˈɑ k s ə k eɪ t,+ɪ d
introverted,ˈɪ n t ɹ oʊ v ɝ t,+ɪ d
inundated,ˈɪ n ə n d eɪ t,+ɪ d
irked,ˈɝ k,+t
irradiated,ɪ ɹ ˈeɪ d i eɪ t,+ɪ d
jacked,dʒ ˈæ k,+t
jaded,dʒ ˈeɪ d,+ɪ d
jazzed,dʒ ˈæ z,+d
jelled,dʒ ˈɛ l,+d
jellied,dʒ ˈɛ l i,+d
jettisoned,dʒ ˈɛ t ɪ s ə n,+d
jointed,dʒ ˈɔɪ n t,+ɪ d
jotted,dʒ ˈɑ t,+ɪ d
juggled,dʒ ˈʌ ɡ ə l,+d
kindled,k ˈɪ n d ə l,+d
knifed,n ˈaɪ f,+t
knighted,n ˈaɪ t,+ɪ d
knuckled,n ˈʌ k ə l,+d
lacquered,l ˈæ k ɚ,+d
ladled,l ˈeɪ d ə l,+d
lambasted,l æ m b ˈæ s t,+ɪ d
landscaped,l ˈæ n d s k eɪ p,+t
larded,l ˈɑ ɹ d,+ɪ d
lauded,l ˈɔ d,+ɪ d
laundered,l ˈɔ n d ɚ,+d
leached,l ˈi tʃ,+t
leafed,l ˈi f,+t
leapfrogged,l ˈi p f ɹ ɔ ɡ,+d
leashed,l ˈi ʃ,+t
leavened,l ˈɛ v ə n,+d
legalized,l ˈi ɡ ə l aɪ z,+d
leveraged,l ˈi v ɚ ɪ dʒ,+d
levitated,l ˈɛ v ɪ t eɪ t,+ɪ d
libeled,l ˈaɪ b ə l,+d
likened,l ˈaɪ k ə n,+d
limned,l ˈɪ m,+d
liquefied,l ˈɪ k w ə f aɪ,+d
litigated,l ˈɪ t ɪ ɡ eɪ t,+ɪ d
livened,l ˈaɪ v ə n,+d
localized,l ˈoʊ k ə l aɪ z,+d
lopped,l ˈɑ p,+t
luffed,l ˈʌ f,+t
lusted,l ˈʌ s t,+ɪ d
lynched,l ˈɪ n tʃ,+t
machined,m ə ʃ ˈi n,+d
maimed,m ˈeɪ m,+d
malfunctioned,m æ l f ˈʌ ŋ k ʃ ə n,+d
maligned,m ə l ˈaɪ n,+d
malnourished,m æ l n ˈɝ ɪ ʃ,+t
malted,m ˈɔ l t,+ɪ d
mangled,m ˈæ ŋ ɡ ə l,+d
manhandled,m ˈæ n h æ n d ə l,+d
manicured,m ˈæ n ɪ k j ɚ,+d
marbled,m ˈɑ ɹ b ə l,+d
marginalized,m ˈɑ ɹ dʒ ə n ə l aɪ z,+d
martyred,m ˈɑ ɹ t ɚ,+d
masturbated,m ˈæ s t ɚ b eɪ t,+ɪ d
mauled,m ˈɔ l,+d
mechanized,m ˈɛ k ə n aɪ z,+d
medicated,m ˈɛ d ɪ k eɪ t,+ɪ d
melded,m ˈɛ l d,+ɪ d
mellowed,m ˈɛ l oʊ,+d
memorialized,m ə m ˈɔ ɹ i ə l aɪ z,+d
mentored,m ˈɛ n t ɚ,+d
messed,m ˈɛ s,+t
metastasized,m ə t ˈæ s t ə s aɪ z,+d
militarized,m ˈɪ l ə t ɚ aɪ z,+d
mimicked,m ˈɪ m ɪ k,+t
miniaturized,m ˈɪ n ɪ tʃ ɚ aɪ z,+d
minted,m ˈɪ n t,+ɪ d
mired,m ˈaɪ ɹ,+d
misapplied,m ɪ s ə p l ˈaɪ,+d
misappropriated,m ɪ s ə p ɹ ˈoʊ p ɹ i eɪ t,+ɪ d
misbehaved,m ɪ s b ə h ˈeɪ v,+d
miscast,m ɪ s k ˈæ s t,m ɪ s k ˈæ s t
misconceived,m ɪ s k ə n s ˈi v,+d
misdirected,m ɪ s d ɪ ɹ ˈɛ k t,+ɪ d
misguided,m ɪ s ɡ ˈaɪ d,+ɪ d
mishandled,m ɪ s h ˈæ n d ə l,+d
misinformed,m ɪ s ɪ n f ˈɔ ɹ m,+d
mismatched,m ɪ s m ˈæ tʃ,+t
misprinted,m ˈɪ s p ɹ ˈɪ n t,+ɪ d
mispronounced,m ɪ s p ɹ ə n ˈaʊ n s,+t
misremembered,m ɪ s ɹ i m ˈɛ m b ɚ,+d
misspelled,m ɪ s s p ˈɛ l,+d
misspent,m ɪ s s p ˈɛ n d,m ɪ s s p ˈɛ n t
misstated,m ɪ s s t ˈeɪ t,+ɪ d
mistreated,m ɪ s t ɹ ˈi t,+ɪ d
mobbed,m ˈɑ b,+d
modulated,m ˈɔ dʒ j u l eɪ t,+ɪ d
moored,m ˈʊ ɹ,+d
moped,m ˈoʊ p,+t
morphed,m ˈɔ ɹ f,+t
mortgaged,m ˈɔ ɹ ɡ ɪ dʒ,+d
mothballed,m ˈɔ θ b ɔ l,+d
motorized,m ˈoʊ t ɚ aɪ z,+d
muddled,m ˈʌ d ə l,+d
muddied,m ˈʌ d i,+d
mugged,m ˈʌ ɡ,+d
mulched,m ˈʌ l tʃ,+t
munched,m ˈʌ n tʃ,+t
muscled,m ˈʌ s ə l,+d
mutated,m j ˈu t eɪ t,+ɪ d
muted,m j ˈu t,+ɪ d
mutinied,m j ˈu t ə n i,+d
muzzled,m ˈʌ z ə l,+d
napped,n ˈæ p,+t
nauseated,n ˈɔ z i eɪ t,+ɪ d
necked,n ˈɛ k,+t
negated,n ɪ ɡ ˈeɪ t,+ɪ d
netted,n ˈɛ t,+ɪ d
nettled,n ˈɛ t ə l,+d
networked,n ˈɛ t w ɝ k,+t
neutered,n ˈu t ɚ,+d
nibbled,n ˈɪ b ə l,+d
nicked,n ˈɪ k,+t
nixed,n ˈɪ k s,+t
normalized,n ˈɔ ɹ m ə l aɪ z,+d
nosedived,n ˈoʊ z d aɪ v,+d
nullified,n ˈʌ l ə f aɪ,+d
numbed,n ˈʌ m,+d
obligated,ˈɑ b l ə ɡ eɪ t,+ɪ d
obviated,ˈɑ b v i eɪ t,+ɪ d
okayed,oʊ k ˈeɪ,+d
oozed,ˈu z,+d
opined,oʊ p ˈaɪ n,+d
opted,ˈɑ p t,+ɪ d
optimized,ˈɑ p t ə m aɪ z,+d
orchestrated,ˈɔ ɹ k ɪ s t ɹ eɪ t,+ɪ d
orphaned,ˈɔ ɹ f ə n,+d
oscillated,ˈɑ s ə l eɪ t,+ɪ d
outed,ˈaʊ t,+ɪ d
outbid,ˈaʊ t b ɪ d,ˈaʊ t b ɪ d
outfitted,ˈaʊ t f ɪ t,+ɪ d
outfoxed,aʊ t f ˈɑ k s,+t
outguessed,ˈaʊ t ɡ ɛ s,+t
outlasted,ˈaʊ t l æ s t,+ɪ d
outpaced,ˈaʊ t p eɪ s,+t
outperformed,ˈaʊ t p ɚ f ɔ ɹ m,+d
outscored,aʊ t s k ˈɔ ɹ,+d
outsold,aʊ t s ˈɛ l,aʊ t s ˈoʊ l d
outsourced,aʊ t s ˈɔ ɹ s,+t
outvoted,aʊ t v ˈoʊ t,+ɪ d
outwitted,ˈaʊ t w ɪ t,+ɪ d
overacted,ˈoʊ v ɚ æ k t,+ɪ d
overcast,ˈoʊ v ɚ k æ s t,ˈoʊ v ɚ k æ s t
overcooked,oʊ v ɚ k ˈʊ k,+t
overdosed,ˈoʊ v ɚ d oʊ s,+t
overdrew,ˈoʊ v ɚ d ɹ ɔ,ˈoʊ v ɚ d ɹ u
overextended,oʊ v ɚ ɪ k s t ˈɛ n d,+ɪ d
overplayed,ˈoʊ v ɚ p l ˈeɪ,+d
overpopulated,oʊ v ɚ p ˈɑ p j ə l eɪ t,+ɪ d
overprotected,oʊ v ɚ p ɹ ə t ˈɛ k t,+ɪ d
overrated,oʊ v ɚ ɹ ˈeɪ t,+ɪ d
oversaw,ˈoʊ v ɚ s i,ˈoʊ v ɚ s ɔ
oversimplified,oʊ v ɚ s ˈɪ m p l ɪ f aɪ,+d
overslept,oʊ v ɚ s l ˈi p,oʊ v ɚ s l ˈɛ p t
overstated,ˈoʊ v ɚ s t eɪ t,+ɪ d
overstayed,oʊ v ɚ s t ˈeɪ,+d
overstocked,ˈoʊ v ɚ s t ˈɑ k,+t
overstuffed,ˈoʊ v ɚ s t ʌ f,+t
overused,oʊ v ɚ j ˈu z,+d
overvalued,ˈoʊ v ɚ v æ l j u,+d
overwrote,oʊ v ɚ ɹ ˈaɪ t,oʊ v ɚ ɹ ˈoʊ t
oxidized,ˈɑ k s ə d aɪ z,+d
oxygenated,ˈɑ k s ə dʒ ə n eɪ t,+ɪ d
palpitated,p ˈæ l p ə t eɪ t,+ɪ d
pandered,p ˈæ n d ɚ,+d
papered,p ˈeɪ p ɚ,+d
parachuted,p ˈɛ ɹ ə ʃ u t,+ɪ d
paroled,p ɚ ˈoʊ l,+d
parsed,p ˈɑ ɹ s,+t
partitioned,p ɑ ɹ t ˈɪ ʃ ə n,+d
pasteurized,p ˈæ s tʃ ɚ aɪ z,+d
pattered,p ˈæ t ɚ,+d
paved,p ˈeɪ v,+d
pawned,p ˈɔ n,+d
pedalled,p ˈɛ d ə l,+d
peed,p ˈi,+d
peeked,p ˈi k,+t
peeved,p ˈi v,+d
pegged,p ˈɛ ɡ,+d
penciled,p ˈɛ n s ə l,+d
percolated,p ˈɝ k ə l eɪ t,+ɪ d
perforated,p ˈɝ f ɚ eɪ t,+ɪ d
perfumed,p ɚ f j ˈu m,+d
perjured,p ˈɝ dʒ ɚ,+d
perked,p ˈɝ k,+t
perplexed,p ɚ p l ˈɛ k s,+t
perverted,p ɚ v ˈɝ t,+ɪ d
phased,f ˈeɪ z,+d
photocopied,f ˈoʊ t oʊ k ɑ p i,+d
pickled,p ˈɪ k ə l,+d
pigeonholed,p ˈɪ dʒ ə n h oʊ l,+d
piggybacked,p ˈɪ ɡ i b æ k,+t
pillaged,p ˈɪ l ɪ dʒ,+d
pined,p ˈaɪ n,+d
piqued,p ˈi k,+t
pirated,p ˈaɪ ɹ ə t,+ɪ d
plagiarized,p l ˈeɪ dʒ ɚ aɪ z,+d
plaited,p l ˈeɪ t,+ɪ d
plated,p l ˈeɪ t,+ɪ d
plopped,p l ˈɑ p,+t
ploughed,p l ˈaʊ,+d
plumped,p l ˈʌ m p,+t
pluralized,p l ˈʊ ɹ ə l aɪ z,+d
pocked,p ˈɑ k,+t
pockmarked,p ˈɑ k m ɑ ɹ k,+t
politicized,p ə l ˈɪ t ɪ s aɪ z,+d
polluted,p ə l ˈu t,+ɪ d
polymerized,p ˈɑ l ɪ m ɚ aɪ z,+d
pontificated,p ɑ n t ˈɪ f ə k eɪ t,+ɪ d
popularized,p ˈɑ p j ə l ɚ aɪ z,+d
ported,p ˈɔ ɹ t,+ɪ d
posited,p ˈɑ z ə t,+ɪ d
postdated,p oʊ s t d ˈeɪ t,+ɪ d
postmarked,p ˈoʊ s t m ɑ ɹ k,+t
pouted,p ˈaʊ t,+ɪ d
powdered,p ˈaʊ d ɚ,+d
preconceived,p ɹ i k ə n s ˈi v,+d
predated,p ɹ i d ˈeɪ t,+ɪ d
predestined,p ɹ i d ˈɛ s t ə n,+d
predicated,p ɹ ˈɛ d ə k eɪ t,+ɪ d
predisposed,p ɹ i d ɪ s p ˈoʊ z,+d
preened,p ɹ ˈi n,+d
preexisted,p ɹ ˈi ɪ ɡ z ˈɪ s t,+ɪ d
prefabricated,p ɹ i f ˈæ b ɹ ɪ k eɪ t,+ɪ d
prejudged,p ɹ i dʒ ˈʌ dʒ,+d
premeditated,p ɹ i m ˈɛ d ə t eɪ t,+ɪ d
premiered,p ɹ ɛ m ˈɪ ɹ,+d
premiered,p ɹ ɛ m ˈɪ ɹ,+d
preordained,p ɹ i ɔ ɹ d ˈeɪ n,+d
prepaid,p ɹ i p ˈeɪ,+d
prerecorded,p ɹ i ɹ i k ˈɔ ɹ d,+ɪ d
pressurized,p ɹ ˈɛ ʃ ɚ aɪ z,+d
prevaricated,p ɹ ə v ˈɛ ɹ ə k eɪ t,+ɪ d
previewed,p ɹ ˈi v j u,+d
prioritized,p ɹ aɪ ˈɔ ɹ ə t aɪ z,+d
privileged,p ɹ ˈɪ v l ə dʒ,+d
procreated,p ɹ ˈoʊ k ɹ i ˈeɪ t,+ɪ d
professionalized,p ɹ ə f ˈɛ ʃ ə n ə l aɪ z,+d
profiled,p ɹ ˈoʊ f aɪ l,+d
prognosticated,p ɹ ɑ ɡ n ˈɑ s t ə k eɪ t,+ɪ d
programmed,p ɹ ˈoʊ ɡ ɹ æ m,+d
proofed,p ɹ ˈu f,+t
propagated,p ɹ ˈɑ p ə ɡ eɪ t,+ɪ d
proportioned,p ɹ ə p ˈɔ ɹ ʃ ə n,+d
propounded,p ɹ ə p ˈaʊ n d,+ɪ d
proselytized,p ɹ ˈɑ s ə l ə t aɪ z,+d
protracted,p ɹ oʊ t ɹ ˈæ k t,+ɪ d
pruned,p ɹ ˈu n,+d
purveyed,p ɚ v ˈeɪ,+d
pussyfooted,p ˈʊ s i f ˈʊ t,+ɪ d
quantified,k w ˈɑ n t ɪ f aɪ,+d
quarantined,k w ˈɔ ɹ ə n t i n,+d
quavered,k w ˈeɪ v ɚ,+d
quilted,k w ˈɪ l t,+ɪ d
quintupled,k w ɪ n t ˈʌ p ə l,+d
quizzed,k w ˈɪ z,+d
radicalized,ɹ ˈæ d ɪ k ə l aɪ z,+d
rafted,ɹ ˈæ f t,+ɪ d
railroaded,ɹ ˈeɪ l ɹ oʊ d,+ɪ d
rampaged,ɹ ˈæ m p eɪ dʒ,+d
randomized,ɹ ˈæ n d ə m aɪ z,+d
rankled,ɹ ˈæ ŋ k ə l,+d
ranted,ɹ ˈæ n t,+ɪ d
rarefied,ɹ ˈɛ ɹ ə f aɪ,+d
rasped,ɹ ˈæ s p,+t
ratcheted,ɹ ˈæ tʃ ə t,+ɪ d
rationed,ɹ ˈæ ʃ ə n,+d
ravaged,ɹ ˈæ v ɪ dʒ,+d
raved,ɹ ˈeɪ v,+d
raveled,ɹ ˈæ v ə l,+d
rayed,ɹ ˈeɪ,+d
razed,ɹ ˈeɪ z,+d
reabsorbed,ɹ i ə b z ˈɔ ɹ b,+d
realised,ɹ ˈi ə l aɪ z,+d
reallocated,ɹ i ˈæ l ə k eɪ t,+ɪ d
reappraised,ɹ i ə p ɹ ˈeɪ z,+d
reassessed,ɹ i ə s ˈɛ s,+t
rebated,ɹ ˈi b eɪ t,+ɪ d
recanted,ɹ i k ˈæ n t,+ɪ d
recast,ɹ i k ˈæ s t,ɹ i k ˈæ s t
recharged,ɹ i tʃ ˈɑ ɹ dʒ,+d
reciprocated,ɹ ɪ s ˈɪ p ɹ ə k eɪ t,+ɪ d
reclined,ɹ ɪ k l ˈaɪ n,+d
recognised,ɹ ˈɛ k ə ɡ n aɪ z,+d
recommitted,ɹ i k ə m ˈɪ t,+ɪ d
reconfirmed,ɹ i k ə n f ˈɝ m,+d
reconquered,ɹ i k ˈɔ ŋ k ɚ,+d
reconstituted,ɹ i k ˈɑ n s t ə t u t,+ɪ d
rectified,ɹ ˈɛ k t ə f aɪ,+d
recuperated,ɹ ɪ k ˈu p ɚ eɪ t,+ɪ d
recused,ɹ ɪ k j ˈu z,+d
recycled,ɹ i s ˈaɪ k ə l,+d
redacted,ɹ ɪ d ˈæ k t,+ɪ d
redeployed,ɹ i d ɪ p l ˈɔɪ,+d
redesigned,ɹ i d ɪ z ˈaɪ n,+d
redid,ɹ i d ˈu,ɹ i d ˈɪ d
referenced,ɹ ˈɛ f ɚ ə n s,+t
refinished,ɹ i f ˈɪ n ɪ ʃ,+t
refitted,ɹ i f ˈɪ t,+ɪ d
refocused,ɹ i f ˈoʊ k ə s,+t
reformulated,ɹ i f ˈɔ ɹ m j ə l eɪ t,+ɪ d
refrigerated,ɹ ɪ f ɹ ˈɪ dʒ ɚ eɪ t,+ɪ d
regenerated,ɹ i dʒ ˈɛ n ɚ eɪ t,+ɪ d
reignited,ɹ i ɪ ɡ n ˈaɪ t,+ɪ d
reimposed,ɹ i ɪ m p ˈoʊ z,+d
reincarnated,ɹ i ɪ n k ˈɑ ɹ n eɪ t,+ɪ d
reinsured,ɹ i ɪ n ʃ ˈʊ ɹ,+d
reintegrated,ɹ i ˈɪ n t ə ɡ ɹ eɪ t,+ɪ d
reintroduced,ɹ i ɪ n t ɹ ə d ˈu s,+t
reinvented,ɹ i ɪ n v ˈɛ n t,+ɪ d
reinvigorated,ɹ i ɪ n v ˈɪ ɡ ɚ eɪ t,+ɪ d
rejuvenated,ɹ ɪ dʒ ˈu v ə n eɪ t,+ɪ d
rekindled,ɹ i k ˈɪ n d ə l,+d
relapsed,ɹ i l ˈæ p s,+t
relocated,ɹ i l ˈoʊ k eɪ t,+ɪ d
remolded,ɹ i m ˈoʊ l d,+ɪ d
reneged,ɹ ɪ n ˈɪ ɡ,+d
renegotiated,ɹ i n ɪ ɡ ˈoʊ ʃ i eɪ t,+ɪ d
renounced,ɹ ɪ n ˈaʊ n s,+t
renovated,ɹ ˈɛ n ə v eɪ t,+ɪ d
repainted,ɹ i p ˈeɪ n t,+ɪ d
repatriated,ɹ i p ˈeɪ t ɹ i eɪ t,+ɪ d
replayed,ɹ i p l ˈeɪ,+d
repositioned,ɹ i p ə z ˈɪ ʃ ə n,+d
repossessed,ɹ i p ə z ˈɛ s,+t
reprocessed,ɹ i p ɹ ˈɔ s ɛ s,+t
repurchased,ɹ i p ˈɝ tʃ ə s,+t
reshuffled,ɹ i ʃ ˈʌ f ə l,+d
resonated,ɹ ˈɛ z ə n eɪ t,+ɪ d
restarted,ɹ i s t ˈɑ ɹ t,+ɪ d
restructured,ɹ i s t ɹ ˈʌ k tʃ ɚ,+d
resurfaced,ɹ i s ˈɝ f ə s,+t
resuscitated,ɹ ɪ s ˈʌ s ɪ t eɪ t,+ɪ d
retook,ɹ i t ˈeɪ k,ɹ i t ˈʊ k
retooled,ɹ i t ˈu l,+d
retrained,ɹ i t ɹ ˈeɪ n,+d
retrenched,ɹ i t ɹ ˈɛ n tʃ,+t
retrofitted,ɹ ˈɛ t ɹ oʊ f ɪ t,+ɪ d
retried,ɹ i t ɹ ˈaɪ,+d
reunified,ɹ i ˈu n ə f aɪ,+d
revalued,ɹ i v ˈæ l j u,+d
revoked,ɹ ɪ v ˈoʊ k,+t
revolted,ɹ ɪ v ˈoʊ l t,+ɪ d
rewired,ɹ i w ˈaɪ ɚ,+d
reworked,ɹ i w ˈɝ k,+t
ribbed,ɹ ˈɪ b,+d
ridged,ɹ ˈɪ dʒ,+d
riffed,ɹ ˈɪ f,+t
righted,ɹ ˈaɪ t,+ɪ d
riled,ɹ ˈaɪ l,+d
rioted,ɹ ˈaɪ ə t,+ɪ d
rocketed,ɹ ˈɑ k ə t,+ɪ d
roiled,ɹ ˈɔɪ l,+d
roped,ɹ ˈoʊ p,+t
routed,ɹ ˈu t,+ɪ d
rubberized,ɹ ˈʌ b ɚ aɪ z,+d
ruminated,ɹ ˈu m ɪ n eɪ t,+ɪ d
rumpled,ɹ ˈʌ m p ə l,+d
rutted,ɹ ˈʌ t,+ɪ d
sabotaged,s ˈæ b ə t ɑ ʒ,+d
sainted,s ˈeɪ n t,+ɪ d
sandbagged,s ˈæ n d b æ ɡ,+d
sandblasted,s ˈæ n d b l æ s t,+ɪ d
sandwiched,s ˈæ n d w ɪ tʃ,+t
sanitized,s ˈæ n ɪ t aɪ z,+d
sated,s ˈeɪ t,+ɪ d
savaged,s ˈæ v ɪ dʒ,+d
scalded,s k ˈɔ l d,+ɪ d
scalped,s k ˈæ l p,+t
scarred,s k ˈɑ ɹ,+d
scented,s ˈɛ n t,+ɪ d
scooped,s k ˈu p,+t
scotched,s k ˈɑ tʃ,+t
scourged,s k ˈɝ dʒ,+d
screwed,s k ɹ ˈu,+d
scripted,s k ɹ ˈɪ p t,+ɪ d
scrunched,s k ɹ ˈʌ n tʃ,+t
scuffled,s k ˈʌ f ə l,+d
sculpted,s k ˈʌ l p t,+ɪ d
seasoned,s ˈi z ə n,+d
seconded,s ˈɛ k ə n d,+ɪ d
sectioned,s ˈɛ k ʃ ə n,+d
sedated,s ɪ d ˈeɪ t,+ɪ d
seduced,s ɪ d ˈu s,+t
seesawed,s ˈi s ɔ,+d
segmented,s ɛ ɡ m ˈɛ n t,+ɪ d
sequestered,s ɪ k w ˈɛ s t ɚ,+d
serialized,s ˈɪ ɹ i ə l aɪ z,+d
serrated,s ˈɛ ɹ eɪ t,+ɪ d
sexed,s ˈɛ k s,+t
shackled,ʃ ˈæ k ə l,+d
shafted,ʃ ˈæ f t,+ɪ d
shampooed,ʃ æ m p ˈu,+d
sheathed,ʃ ˈi ð,+d
shimmered,ʃ ˈɪ m ɚ,+d
shod,ʃ ˈu,ʃ ˈɑ d
shoehorned,ʃ ˈu h ɔ ɹ n,+d
shooed,ʃ ˈu,+d
shored,ʃ ˈɔ ɹ,+d
shorted,ʃ ˈɔ ɹ t,+ɪ d
shriveled,ʃ ɹ ˈɪ v ə l,+d
shucked,ʃ ˈʌ k,+t
shuttered,ʃ ˈʌ t ɚ,+d
sided,s ˈaɪ d,+ɪ d
sidelined,s ˈaɪ d l aɪ n,+d
sidetracked,s ˈaɪ d t ɹ æ k,+t
siphoned,s ˈaɪ f ə n,+d
sited,s ˈaɪ t,+ɪ d
sized,s ˈaɪ z,+d
skated,s k ˈeɪ t,+ɪ d
skewed,s k j ˈu,+d
skewered,s k j ˈu ɚ,+d
skied,s k ˈi,+d
skinned,s k ˈɪ n,+d
skyrocketed,s k ˈaɪ ɹ ɑ k ə t,+ɪ d
slacked,s l ˈæ k,+t
slandered,s l ˈæ n d ɚ,+d
slathered,s l ˈæ ð ɚ,+d
slew,s l ˈeɪ,s l ˈu
slicked,s l ˈɪ k,+t
slighted,s l ˈaɪ t,+ɪ d
slogged,s l ˈɑ ɡ,+d
slurred,s l ˈɝ,+d
smeared,s m ˈɪ ɹ,+d
smudged,s m ˈʌ dʒ,+d
snacked,s n ˈæ k,+t
sneezed,s n ˈi z,+d
sniped,s n ˈaɪ p,+t
snookered,s n ˈʊ k ɚ,+d
snuffed,s n ˈʌ f,+t
sobered,s ˈoʊ b ɚ,+d
sodomized,s ˈɔ d ə m aɪ z,+d
solidified,s ə l ˈɪ d ə f aɪ,+d
sooted,s ˈʊ t,+ɪ d
sophisticated,s ə f ˈɪ s t ə k eɪ t,+ɪ d
sorted,s ˈɔ ɹ t,+ɪ d
souped,s ˈu p,+t
spangled,s p ˈæ ŋ ɡ ə l,+d
spanked,s p ˈæ ŋ k,+t
sparred,s p ˈɑ ɹ,+d
spawned,s p ˈɔ n,+d
spayed,s p ˈeɪ,+d
speckled,s p ˈɛ k ə l,+d
spelunked,s p ə l ˈʌ ŋ k,+t
spewed,s p j ˈu,+d
spiked,s p ˈaɪ k,+t
spirited,s p ˈɪ ɹ ɪ t,+ɪ d
splattered,s p l ˈæ t ɚ,+d
splurged,s p l ˈɝ dʒ,+d
spoofed,s p ˈu f,+t
spooked,s p ˈu k,+t
spruced,s p ɹ ˈu s,+t
spurted,s p ˈɝ t,+ɪ d
squabbled,s k w ˈɑ b ə l,+d
squandered,s k w ˈɑ n d ɚ,+d
stagnated,s t ˈæ ɡ n eɪ t,+ɪ d
stalemated,s t ˈeɪ l m eɪ t,+ɪ d
stanched,s t ˈæ n tʃ,+t
stapled,s t ˈeɪ p ə l,+d
starched,s t ˈɑ ɹ tʃ,+t
stashed,s t ˈæ ʃ,+t
staved,s t ˈeɪ v,+d
steamrollered,s t ˈi m ɹ oʊ l ɚ,+d
stenciled,s t ˈɛ n s ɪ l,+d
stereotyped,s t ˈɛ ɹ i ə t aɪ p,+t
stewed,s t ˈu,+d
stigmatized,s t ˈɪ ɡ m ə t aɪ z,+d
stockpiled,s t ˈɑ k p aɪ l,+d
stonewalled,s t ˈoʊ n w ɔ l,+d
streamlined,s t ɹ ˈi m l aɪ n,+d
strode,s t ɹ ˈaɪ d,s t ɹ ˈoʊ d
striped,s t ɹ ˈaɪ p,+t
stubbed,s t ˈʌ b,+d
stuccoed,s t ˈʌ k oʊ,+d
stylized,s t ˈaɪ l aɪ z,+d
stymied,s t ˈaɪ m i,+d
sublet,s ˈʌ b l ɛ t,s ˈʌ b l ɛ t
submersed,s ə b m ˈɝ s,+t
sulked,s ˈʌ l k,+t
sullied,s ˈʌ l i,+d
summed,s ˈʌ m,+d
summonsed,s ˈʌ m ə n z,+d
sunburned,s ˈʌ n b ɝ n,+d
supercharged,s u p ɚ tʃ ˈɑ ɹ dʒ,+d
surfed,s ˈɝ f,+t
sutured,s ˈu tʃ ɚ,+d
swatted,s w ˈɑ t,+ɪ d
sweetened,s w ˈi t ə n,+d
sweltered,s w ˈɛ l t ɚ,+d
swooshed,s w ˈu ʃ,+t
syncopated,s ˈɪ ŋ k ə p eɪ t,+ɪ d
tabled,t ˈeɪ b ə l,+d
tailed,t ˈeɪ l,+d
tainted,t ˈeɪ n t,+ɪ d
tallied,t ˈæ l i,+d
tanned,t ˈæ n,+d
tangled,t ˈæ ŋ ɡ ə l,+d
tanked,t ˈæ ŋ k,+t
taped,t ˈeɪ p,+t
tarred,t ˈɑ ɹ,+d
targeted,t ˈɑ ɹ ɡ ə t,+ɪ d
tasked,t ˈæ s k,+t
tattled,t ˈæ t ə l,+d
tattooed,t æ t ˈu,+d
teamed,t ˈi m,+d
teed,t ˈi,+d
telecast,t ˈɛ l ə k æ s t,t ˈɛ l ə k æ s t
telexed,t ˈɛ l ɛ k s,+t
tempered,t ˈɛ m p ɚ,+d
tenured,t ˈɛ n j ɚ,+d
terraced,t ˈɛ ɹ ə s,+t
thatched,θ ˈæ tʃ,+t
themed,θ ˈi m,+d
ticketed,t ˈɪ k ə t,+ɪ d
tickled,t ˈɪ k ə l,+d
tiled,t ˈaɪ l,+d
tinged,t ˈɪ ŋ,+d
titillated,t ˈɪ t ə l eɪ t,+ɪ d
toed,t ˈoʊ,+d
toggled,t ˈɑ ɡ ə l,+d
toned,t ˈoʊ n,+d
tongued,t ˈʌ ŋ,+d
torched,t ˈɔ ɹ tʃ,+t
torpedoed,t ɔ ɹ p ˈi d oʊ,+d
toted,t ˈoʊ t,+ɪ d
toughened,t ˈʌ f ə n,+d
touted,t ˈaʊ t,+ɪ d
towed,t ˈoʊ,+d
toyed,t ˈɔɪ,+d
trademarked,t ɹ ˈeɪ d m ɑ ɹ k,+t
transected,t ɹ ˈæ n s ɛ k t,+ɪ d
transfused,t ɹ æ n s f j ˈu z,+d
transited,t ɹ ˈæ n z ɪ t,+ɪ d
transpired,t ɹ æ n s p ˈaɪ ɚ,+d
trashed,t ɹ ˈæ ʃ,+t
traumatized,t ɹ ˈɔ m ə t aɪ z,+d
trebled,t ɹ ˈɛ b ə l,+d
trekked,t ɹ ˈɛ k,+t
trended,t ɹ ˈɛ n d,+ɪ d
trivialized,t ɹ ˈɪ v i ə l aɪ z,+d
trooped,t ɹ ˈu p,+t
trounced,t ɹ ˈaʊ n s,+t
trumped,t ɹ ˈʌ m p,+t
truncated,t ɹ ˈʌ ŋ k eɪ t,+ɪ d
tussled,t ˈʌ s ə l,+d
tweaked,t w ˈi k,+t
tweeted,t w ˈi t,+ɪ d
typecast,t ˈaɪ p k æ s t,t ˈaɪ p k æ s t
typeset,t ˈaɪ p s ɛ t,t ˈaɪ p s ɛ t
unarmed,ə n ˈɑ ɹ m,+d
unbalanced,ə n b ˈæ l ə n s,+t
unbolted,ˈʌ n b oʊ l t,+ɪ d
unburdened,ə n b ˈɝ d ə n,+d
unbuttoned,ə n b ˈʌ t ə n,+d
uncoiled,ʌ n k ˈɔɪ l,+d
underbid,ˈʌ n d ɚ b ɪ d,ˈʌ n d ɚ b ɪ d
undercut,ˈʌ n d ɚ k ʌ t,ˈʌ n d ɚ k ʌ t
underdeveloped,ʌ n d ɚ d ɪ v ˈɛ l ə p,+t
undernourished,ʌ n d ɚ n ˈɝ ɪ ʃ,+t
underperformed,ˈʌ n d ɚ p ɚ f ɔ ɹ m,+d
underplayed,ʌ n d ɚ p l ˈeɪ,+d
underpriced,ˈʌ n d ɚ p ɹ aɪ s,+t
undervalued,ˈʌ n d ɚ v æ l j u,+d
unfurled,ə n f ˈɝ l,+d
unhinged,ə n h ˈɪ n dʒ,+d
uniformed,j ˈu n ə f ɔ ɹ m,+d
unionized,j ˈu n j ə n aɪ z,+d
unplugged,ə n p l ˈʌ ɡ,+d
unrolled,ʌ n ɹ ˈoʊ l,+d
unsealed,ə n s ˈi l,+d
unseated,ə n s ˈi t,+ɪ d
unsettled,ə n s ˈɛ t ə l,+d
unwrapped,ə n ɹ ˈæ p,+t
unzipped,ə n z ˈɪ p,+t
uploaded,ˈʌ p l oʊ d,+ɪ d
vaccinated,v ˈæ k s ə n eɪ t,+ɪ d
vacillated,v ˈæ s ə l eɪ t,+ɪ d
vandalized,v ˈæ n d ə l aɪ z,+d
vaporized,v ˈeɪ p ɚ aɪ z,+d
variegated,v ˈɛ ɹ ɪ ɡ eɪ t,+ɪ d
varnished,v ˈɑ ɹ n ɪ ʃ,+t
vaulted,v ˈɔ l t,+ɪ d
versed,v ˈɝ s,+t
vetted,v ˈɛ t,+ɪ d
videotaped,v ˈɪ d i oʊ t ˈeɪ p,+t
vociferated,v ə s ˈɪ f ɚ eɪ t,+ɪ d
voided,v ˈɔɪ d,+ɪ d
voyaged,v ˈɔɪ ə dʒ,+d
waffled,w ˈɑ f ə l,+d
wagered,w ˈeɪ dʒ ɚ,+d
walled,w ˈɔ l,+d
wallpapered,w ˈɔ l p eɪ p ɚ,+d
warded,w ˈɔ ɹ d,+ɪ d
wattled,w ˈɑ t ə l,+d
weathered,w ˈɛ ð ɚ,+d
webbed,w ˈɛ b,+d
weed,w ˈi,+d
weeded,w ˈi d,+ɪ d
westernized,w ˈɛ s t ɚ n aɪ z,+d
whipsawed,w ˈɪ p s ɔ,+d
whiskered,w ˈɪ s k ɚ,+d
whited,w ˈaɪ t,+ɪ d
whitewashed,w ˈaɪ t w ɑ ʃ,+t
whittled,w ˈɪ t ə l,+d
widowed,w ˈɪ d oʊ,+d
wined,w ˈaɪ n,+d
winterized,w ˈɪ n t ɚ aɪ z,+d
worsted,w ˈɝ s t,+ɪ d
wowed,w ˈaʊ,+d
wrested,ɹ ˈɛ s t,+ɪ d
xeroxed,z ˈɪ ɹ ɑ k s,+t
yoked,j ˈoʊ k,+t
zapped,z ˈæ p,+t
zeroed,z ˈɪ ɹ oʊ,+d
zippered,z ˈɪ p ɚ,+d
zoned,z ˈoʊ n,+d
`;
