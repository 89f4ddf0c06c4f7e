/** The default grammar. scripts/metre/build-weights.ts rewrites its weights. */
export const ENGLISH = `
metre iambic: feet ws sw wws s; tails w ww
metre trochaic: feet sw s sww ws; upbeats w ww
metre anapestic: feet wws ws s wwws; tails w ww
metre dactylic: feet sww sw s swww; upbeats w ww

# Stress
Stress in W: W stressed = 1.04
Secondary stress in W: W secondary -monosyllable = 0.36
Peak in W: W peak -function-word = 0.00
Peak in W, not after a pause: W peak -after-pause = 0.00
Rise into W: W above-previous -after-pause = 0.08
Fall from W: W above-next -before-pause = 0.00
Stress in W before a pause: W stressed before-pause = 0.41
Stress in W, not beside a stress: W stressed -after-stress -before-stress = 0.27
Stress in a double W: (Wws)|(wWs)|(sWw)|(swW) stressed -compound = 0.68
No stress in S: S unstressed -monosyllable = 1.48
Trough in S: S trough unstressed = 0.00
Secondary trough in S: S trough secondary = 0.26
Rise from S: S below-next -before-pause = 0.14
Fall into S: S below-previous -after-pause = 0.35

# Function words
Article in S: S article = 1.97
Preposition in S: S preposition monosyllable = 1.26
Conjunction in S: S conjunction monosyllable = 1.34
Possessive in S: S possessive = 2.55
Pronoun in S: S pronoun monosyllable = 0.65
Auxiliary in S: S auxiliary monosyllable = 1.12
Light word in S: S light monosyllable = 0.87
Light word in W: W light monosyllable = 0.80
End of a compound in S: S compound monosyllable = 1.39

# Iambic and trochaic feet
Initial inversion: iambic (Sw) initial = 0.00
Inversion after a pause: iambic (Sw) after-pause -initial = 1.84
Inversion within a phrase: iambic (Sw) -after-pause = 3.72
Final inversion: iambic (sW) final = 1.41
Inversion of a monosyllable: iambic (Sw) monosyllable = 0.68
Inversion without a fall: iambic (Sw) -above-next = 2.55
Headless iamb: iambic (S) initial = 1.19
Missing syllable in an iamb: iambic (S) -initial = 3.22
Extra syllable in an iamb: iambic (Wws) = 2.05
Feminine ending: iambic tail(W)|tail(Ww) = 1.84
Upbeat to a trochee: trochaic upbeat = 2.14
Inverted trochee: trochaic (Ws) = 5.07
Extra syllable in a trochee: trochaic (Sww) = 3.08
Missing syllable in a trochee: trochaic (S) -final = 4.56
Full final trochee: trochaic (sW)|(swW) final = 0.00

# Anapestic and dactylic feet
Short first anapest: anapestic (Ws) initial = 0.00
Short anapest: anapestic (Ws) -initial = 2.22
Headless anapest: anapestic (S) initial = 1.47
Bare beat for an anapest: anapestic (S) -initial = 3.88
Tail to an anapest: anapestic tail(W)|tail(Ww) = 1.55
Upbeat to a dactyl: dactylic upbeat = 2.51
Short dactyl: dactylic (sW) -final = 1.51
Bare beat for a dactyl: dactylic (S) -final = 4.88
Short final dactyl: dactylic (sW)|(S) final = 0.00
Three syllables in W: (Wwws)|(Swww) = 4.81
Double tail: tail(Ww) = 1.90
Word in a tail: tail monosyllable -pronoun = 1.32

# Pronunciation
Second pronunciation: variant = 0.90
Syncope: syncope = 1.81
Glide: glide = 0.77
Vowels run together: hiatus = 1.56
Slurred consonant: slur = 2.72
Contracted ending: contraction = 2.80
Elision between words: elision = 3.34
Vowel drawn out: diaeresis = 2.04
Silent ending sounded: sounded-ending = 2.65
`;
