/*!
These lists are derived from WordNet.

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
*/

// Made by scripts/comparatives/build-lexicon.ts. Do not edit.

export const adjectives: string = `
a-ok a-okay a-one abactinal abashed abasic abatable abatic abaxial abbatial abbreviated abdicable
abdominal abdominous abdominovesical abducent abducting aberdonian aberrant abeyant abhorrent
abiding abient abiogenetic abject ablated ablative ablaze able able-bodied abloom ablutionary
abnormal abolishable abolitionary abomasal abominable aboral aboriginal abortifacient abortive
aboulic abounding above-mentioned above-named aboveboard aboveground abranchial abranchiate
abranchious abrasive abreast abridged abroach abrupt abruptly-pinnate abscessed absent
absentminded absolute absolutist absolutistic absolved absolvitory absorbable absorbed
absorbefacient absorbent absorptive abstemious abstentious abstinent abstract abstractionist
abstractive abstruse absurd abulic abundant abused abusive abuzz abysmal abyssal academic
acanthoid acanthotic acanthous acapnial acapnic acapnotic acarpellous acarpelous acarpous
acatalectic acaudal acaudate acaulescent accelerated accelerative acceleratory accented accentual
acceptable acceptant acceptive accessary accessible accessional accessorial accident-prone
accidental accipitrine acclivitous accommodational accommodative accomplishable accomplished
accordant accountable accoutered accoutred accredited accretionary accretive accrued
acculturational acculturative accumbent accumulative accurate accursed accurst accusative
accusatorial accusatory accusing accusive accustomed acellular acentric acephalous acerate acerb
acerbic acerose acervate acetabular acetic acetonic acetose acetous acetylenic acetylic achenial
acheronian acherontic achievable aching achlamydeous achlorhydric achondritic achondroplastic
achromatic achromatinic achromatous achromic achromous achy acicular aciculate acid-fast
acid-forming acid-loving acid-tasting acidic acidimetric acidophilic acidophilous acidotic
acidulent acidulous aciduric acinar acinic acinose acinous acknowledgeable acned acneiform acold
acorn-shaped acoustic acoustical acquainted acquiescent acquirable acquisitive acquitted acrid
acrimonious acritical acrobatic acrocarpous acrocentric acrogenic acrogenous acromegalic acronymic
acronymous acropetal acrophobic acroscopic across-the-board actable actinal actinic actinoid
actinometric actinometrical actinomorphic actinomorphous actinomycetal actinomycetous
actinomycotic actionable activated active activist activistic actual actuarial actuated actuating
acuate aculeate aculeated acuminate acute acyclic ad-lib adactylous adamant adamantine adaptable
adaptational adaptative adapted adaptive adaxial addable addible addicted addictive additional
addlebrained addlepated addressable adducent adducting adductive adenocarcinomatous adenoid
adenoidal adept adequate adiabatic adient adipose adjacent adjectival adjudicative adjudicatory
adjunctive adjuratory adjustable adjusted adjustive adjuvant administrable administrative
admirable admissible admissive admittable admittible admonishing admonitory adnate adnexal
adolescent adonic adoptable adoptive adorable adored adoring adorned adpressed adrenal adrenergic
adrenocortical adrenocorticotrophic adrenocorticotropic adrift adroit adscititious adscript
adscripted adsorbable adsorbate adsorbent adsorptive adulatory adulterant adulterate adulterated
adulterating adulterine adulterous adumbrative adust advanced advantageous advective adventitial
adventitious adventive adventuresome adventuristic adventurous adverbial adversative adverse
advertent advertised advisable advisory adynamic aecial aegean aeolian aeolotropic aeonian aerated
aeriferous aeriform aerobic aerobiotic aerodynamic aerolitic aerological aeromechanic aeromedical
aeronautic aeronautical aerophilatelic aerophilic aerophilous aerosolised aerosolized aeschylean
aesculapian aesthetic aesthetical aestival aetiologic aetiological afeard afeared afebrile affable
affected affectional affectionate affective afferent affiliated affinal affine affined affirmable
affirmative affirmatory affixal affixed affixial afflicted afflictive affordable afghanistani
afire aflame aflare aflicker afloat aflutter aforementioned aforesaid aforethought afoul afraid
african african-american afrikaans afrikaner afro-american afro-asian after-hours after-school
aftermost aftershafted agamic agamogenetic agamous agape agaze age-old age-related aged ageless
agelong agential agglomerated agglomerative agglutinative aggravated aggregate aggregated
aggregative aggressive aghast agile agitated agitative agleam aglitter aglow agnate agnatic
agnostic agnostical agog agonadal agonal agone agonised agonising agonistic agonistical agonized
agonizing agoraphobic agranulocytic agraphic agrarian agreeable agrestic agricultural agrobiologic
agrobiological agrologic agrological agronomic agronomical aground agrypnotic aguish ahistorical
ahorse ahorseback ailing aimless ain air-breathing air-conditioned air-cooled air-dried air-dry
air-filled air-tight air-to-air air-to-ground air-to-surface airborne aired airheaded airless
airlike airsick airtight airworthy airy ajar akimbo akin alabastrine alacritous alar alarmed
alarming alary alaskan alate alated albescent albigensian albinal albinic albinistic albinotic
albitic albuminous albuminuric alcalescent alchemic alchemical alchemistic alchemistical
alcohol-dependent alcohol-soluble alcoholic aldehydic aldermanic aldermanly aleatory alert
aleuronic aleutian alexandrian alexic alfresco algal algebraic algebraical algerian algid algoid
algolagnic algometric algometrical algophobic algorithmic alien alienable alienated alienating
aliform aligned alike alimental alimentary alimentative aliphatic alive alkahestic alkalescent
alkalic alkaline alkaline-loving alkaloidal alkalotic alkylic all all-around all-devouring
all-embracing all-encompassing all-fired all-important all-inclusive all-knowing all-mains
all-metal all-night all-or-none all-or-nothing all-out all-powerful all-purpose all-round all-time
all-victorious all-weather allantoic allantoid allargando alleged allegiant allegoric allegorical
allelic allelomorphic allergenic allergic alleviated alleviative alleviatory alliaceous allied
alligatored alliterative allocable allocatable allochronic allochthonous allogamous allogeneic
allographic allomerous allometric allomorphic allopathic allopatric allophonic allotropic
allotropical allover allowable alloyed alluring allusive alluvial allylic almighty almond-eyed
almond-scented almond-shaped aloof alopecic alpestrine alphabetic alphabetical alphabetised
alphabetized alphameric alphamerical alphanumeric alphanumerical alpine alterable alterative
alternate alternating altissimo altitudinal altitudinous alto altricial altruistic alular
aluminiferous aluminous alveolar alveolate alvine amalgamate amalgamated amalgamative amaranthine
amateurish amative amatory amaurotic amazed amazing ambagious ambassadorial amber amber-green
ambidextrous ambient ambiguous ambitionless ambitious ambivalent ambiversive amblyopic ambrosial
ambrosian ambulacral ambulant ambulatory ameban amebic ameboid amebous ameliorating ameliorative
amelioratory amenable amendable amendatory amended amenorrheal amenorrheic amenorrhoeal
amenorrhoeic amentaceous amentiferous amerciable american amerind amerindic ametabolic ametabolous
amethyst amethystine ametropic amharic amiable amicable aminic amino amiss amitotic ammino
ammoniacal ammoniated ammonitic amnesiac amnesic amnestic amnic amnionic amniotic amoeban amoebic
amoeboid amoebous amoristic amorous amorphous amort amphibiotic amphibious amphiprostylar
amphiprostyle amphiprotic amphistylar amphitheatric amphitheatrical amphitropous amphoric
amphoteric ample ampullar ampullary amused amusing amusive amygdaliform amygdaline amygdaloid
amygdaloidal amylaceous amyloidal amylolytic anabatic anabiotic anabolic anachronic anachronistic
anachronous anaclinal anaclitic anacoluthic anadromous anaemic anaerobic anaerobiotic anaesthetic
anaglyphic anaglyphical anaglyptic anaglyptical anagogic anagogical anagrammatic anagrammatical
anal analeptic analgesic analgetic analog analogical analogous analphabetic analytic analytical
analyzable anamnestic anamorphic anapaestic anapestic anaphasic anaphoric anaphrodisiac
anaphylactic anaplastic anarchic anarchical anarchistic anasarcous anastigmatic anastomotic
anatomic anatomical anatropous ancestral anchoritic ancient ancillary andalusian andantino andean
andorran androgenetic androgenic androgenous androgynous ane anecdotal anecdotic anecdotical
anechoic anemic anemographic anemometric anemometrical anemophilous anencephalic anencephalous
aneroid anesthetic anestric anestrous aneuploid aneurismal aneurismatic aneurysmal aneurysmatic
anfractuous angelic angelical angered anginal anginose anginous angiocarpic angiocarpous
angiomatous angiospermous angled anglican anglo-catholic anglo-indian anglo-jewish anglophilic
anglophobic angolan angry anguillan anguine anguished angular angulate anhydrous anicteric anile
animalistic animate animated animating animatistic animist animistic anise-scented aniseikonic
anisogametic anisogamic anisogamous anisometric anisometropic anisotropic ankle-deep ankylotic
annalistic annelid annelidan annexal annexational annihilated annihilating annihilative annoyed
annoying annual annular annulate annulated annunciatory anodal anodic anodyne anoestrous anomalous
anomic anonymous anoperineal anopheline anorectal anorectic anorexic anorexigenic anorthic
anorthitic anosmatic anosmic another anoxemic anoxic anserine answerable antacid antagonistic
antarctic antebellum antecubital antediluvial antediluvian antemeridian antemortem antenatal
antennal antennary antenuptial antepartum antepenultimate anterior anterograde anthelminthic
anthelmintic antheral antheridial anthophagous anthophilous anthracitic anthropic anthropical
anthropocentric anthropogenetic anthropogenic anthropoid anthropoidal anthropological
anthropometric anthropometrical anthropomorphic anthropomorphous anthropophagous anti
anti-american anti-intellectual anti-semitic antiadrenergic antiaircraft antiapartheid
antiauthoritarian antibacterial antibiotic antiblack antic anticancer anticholinergic anticipant
anticipated anticipative anticipatory anticlimactic anticlimactical anticlinal anticlockwise
anticoagulative anticyclonic antidotal antidromic antiferromagnetic antifertility antifungal
antigenic antiguan antiheretical antiknock antiknocking antimagnetic antimicrobial antimicrobic
antimonial antimonic antimonious antimonopoly antineoplastic antinomian antiparallel antipathetic
antipathetical antipersonnel antiphlogistic antiphonal antiphonary antipodal antipodean
antipollution antipyretic antiquarian antiquated antique antisatellite antisemitic antiseptic
antisocial antistrophic antisubmarine antitank antithetic antithetical antithyroid antitoxic
antitrust antitumor antitumour antitypic antitypical antiviral antler-like antlered antonymous
antrorse antsy anuran anuretic anuric anurous anxiolytic anxious any aoristic aortal aortic
apathetic apelike aperient aperiodic apetalous aphaeretic aphakic aphanitic aphasic apheretic
aphetic aphonic aphoristic aphotic aphrodisiac aphrodisiacal aphyllous apian apiarian apical
apiculate apicultural apish apivorous aplacental aplanatic aplitic apneic apnoeic apocalyptic
apocalyptical apocarpous apochromatic apocrine apocryphal apocynaceous apodal apodeictic apodictic
apodous apogametic apogamic apogamous apogean apolitical apologetic apomictic apomictical
aponeurotic apopemptic apophatic apophyseal apoplectic apoplectiform apoplectoid aposiopetic
apostate apostolic apostolical apostrophic apothecial apothegmatic apothegmatical apotropaic
appalachian appalled appalling appareled apparent apparitional appealable appealing appeasable
appellant appellate appellative appendaged appendant appendicular apperceptive appetent appetising
appetitive appetizing applaudable apple-scented apple-shaped apple-sized applicable applicative
applicatory appointed appointive apportionable apportioned apposable apposite appositional
appositive appraising appreciable appreciative apprehended apprehensible apprehensive apprenticed
appressed approachable approbative approbatory appropriable appropriate appropriative approved
approximative appurtenant apractic apraxic apsidal apt apteral apterous aptitudinal aquacultural
aquaphobic aquatic aqueous aquicultural aquiferous aquiline arabian arabic arable araceous
arachnidian aramaean aramean araneidal araneidan arbitrable arbitral arbitrary arbitrational
arbitrative arboraceous arborary arboreal arboreous arborescent arboresque arborical arboriform
arborous arcadian arcane arced archaean archaeologic archaeological archaeozoic archaic archaistic
archangelic archangelical archdiocesan archducal archean arched archegonial archegoniate
archeologic archeological archeozoic archepiscopal archesporial archetypal archetypical
archidiaconal archiepiscopal arching archipelagic architectonic architectural archival
archosaurian arciform arco arctic arcuate ardent arduous areal arenaceous arenicolous areolar
areolate argent argentic argentiferous argentine argentinian argentous argillaceous argive
arguable argumentative argus-eyed arid ariled arillate ariose aristocratic aristocratical
aristotelean aristotelian aristotelic arithmetical armed armillary arminian armless armlike
armor-clad armor-plated armored armorial armour-clad armour-plated armoured aroid aromatic
around-the-clock aroused arranged arrant arrayed arrhythmic arrhythmical arrogant arrow-shaped
arsenical arsenious artefactual arterial arteriolar arteriosclerotic arteriovenous artesian artful
arthralgic arthritic arthromeric arthropodal arthropodan arthropodous arthrosporic arthrosporous
arthurian articled articular articulary articulative articulatory artifactual artificial
artiodactyl artiodactylous artistic artless artsy-craftsy arty arty-crafty arundinaceous asat
ascendable ascendant ascendent ascendible ascending ascensional ascensive ascertainable ascetic
ascetical ascitic asclepiadaceous ascocarpous ascomycetous ascosporic ascosporous ascribable
aseptic asexual ash-blonde ash-gray ash-grey ashamed ashen ashy asian asiatic asinine askant askew
asleep aslope asocial aspectual asphaltic aspheric aspherical asphyxiated asphyxiating aspiring
asquint assailable assassinated assaultive assentient assertable assertive assessable assiduous
assignable assimilable assimilative assimilatory assistive associable associational associative
associatory assonant assorted assuasive assumptive assured assurgent astatic asteriated asterisked
asterismal asternal asteroid asteroidal asthenic asthmatic astigmatic astir astomatal astomatous
astonied astonished astonishing astounded astounding astragalar astral astringent astrocytic
astrological astronautic astronautical astronomic astronomical astrophysical astute astylar
asunder asymmetric asymmetrical asymptomatic asymptotic asynchronous asyndetic asynergic atactic
ataractic ataraxic atavistic ataxic ateleiotic atheistic atheistical athenian atheromatic
atheromatous atherosclerotic athirst athletic atilt atmospheric atmospherical atomic atomistic
atomistical atonal atonalistic atonic atoxic atrabilious atrial atrioventricular atrip atrocious
atrophic atrophied attachable attached attainable attention-getting attentional attentive
attenuated attested attired attitudinal attractable attractive attributable attributive attrited
attritional atypic atypical auburn auctorial audacious audenesque audible audile audiometric
audiovisual auditive auditory augean augitic augmentative augustan auld aural aureate auric
auricular auriculate auriculated auriculoventricular auriferous auriform auroral aurorean aurous
auscultatory auspicious austenitic austere austral australasian australopithecine austrian
autacoidal autarchic autarchical autarkic autarkical authentic authenticated authorial authorised
authoritarian authoritative autistic autobiographic autobiographical autocatalytic autochthonal
autochthonic autochthonous autocratic autodidactic autoecious autoerotic autofluorescent autogamic
autogamous autogenetic autogenic autogenous autographed autographic autoicous autoimmune
autoloading autologous autolytic automated automatic automatonlike automotive autonomic autonomous
autophytic autoplastic autoradiographic autosemantic autosomal autotelic autotomic autotrophic
autotypic autumn-blooming autumn-flowering autumnal auxetic auxiliary auxinic available
avant-garde avaricious avascular avellan avellane avenged average averse aversive avertable
avertible avian avid avifaunal avifaunistic avionic avirulent avitaminotic avocational avoidable
avowed avuncular awake awakened award-winning aware awash awe-inspiring aweary awed aweigh aweless
awesome awestricken awestruck awful awheel awing awkward awl-shaped awless awned awninged awnless
awny awol awry axenic axial axile axillary axiological axiomatic axiomatical axonal azido
azimuthal azo azoic azonal azonic azotemic azotic azygos azygous babelike baboonish baby-faced
babyish baccate bacchanalian bacchantic bacchic bacciferous baccivorous bacillar bacillary
bacilliform back-channel back-geared back-to-back backbreaking backhand backhanded backless
backmost backstair backstairs backswept bacteremic bacterial bactericidal bacterioid bacterioidal
bacteriologic bacteriological bacteriolytic bacteriophagic bacteriophagous bacteriostatic
bacteroid bacteroidal baculiform bad bad-mannered bad-tempered baffling bag-shaped baggy bahai
bahamian bahraini bailable baked balanced balconied bald bald-faced bald-headed bald-pated balding
baleful balking balky ball-hawking ball-shaped balletic ballistic bally balmy balsam-scented
balsamic balsamy baltic balzacian banal banausic bandaged banded bandy-legged baneful bang-up
bangladeshi bankable bankrupt bantam bantering bantoid bantu-speaking baptised baptismal baptistic
bar-shaped barbadian barbaric barbarous barbate barbecued barbed barbellate bardic bare bare-ass
bare-assed bare-breasted bare-knuckle bare-knuckled bareback barebacked barefaced barefoot
barefooted barehanded bareheaded barelegged bargain-priced baric barky barmy barographic
barometric barometrical baronial baroque barrel-shaped barreled barrelled barren barricaded
barytic basal basaltic base-forming baseborn baseless bashful basic basidial basidiomycetous
basidiosporous basifixed basilar basilary basilican basinal basined basipetal basiscopic
basket-shaped basophilic bastardised bastardized bastardly bastioned bathetic batholithic
batholitic bathyal bathymetric bathymetrical batrachian bats batter-fried battered battery-powered
battle-scarred battleful battlemented batty bauxitic bavarian bawdy bayesian beaded beadlike beady
beady-eyed beaked beakless beaklike beaming beamish beamy bean-shaped bear-sized bearable bearded
beardless beardown bearish beastly beat-up beatable beaten beaten-up beatific beatified beauteous
beautiful becalmed bedaubed bedewed bedfast bedimmed bedless bedraggled bedrid bedridden beechen
beefed-up beefy beery beethovenian beetle-browed beetling befitting befogged beforehand befouled
befuddled beggarly begotten begrimed beguiled beguiling behavioral behaviorist behavioristic
behavioural behaviourist behaviouristic beheaded behind-the-scenes behindhand beholden beige
belarusian belated belemnitic belgian believable belittled bell-bottom bell-bottomed bell-shaped
bellbottom belletristic bellicose bellied belligerent belly-up bellying bellyless beloved
belowground belt-fed belt-like belt-shaped belted beltless beltlike bemused bendable bended
benedictine benedictive benedictory benefic beneficed beneficent beneficial benevolent benighted
benign benignant beninese benthal benthic benthonic bentonitic benumbed benzenoid benzoic benzylic
bereaved bereft bermudan berried berrylike berserk beseeching besieged besotted bespectacled
bespoke bespoken besprent best best-known best-loved best-selling bestial bestubbled betrothed
better better-known better-looking bettering betulaceous bewhiskered bewildered bewitched
bewitching bhutanese biannual biased biaural biauricular biaxal biaxate biaxial bibbed bibless
biblical bibliographic bibliographical bibliolatrous bibliomaniacal bibliophilic bibliopolic
bibliothecal bibliothecarial bibliotic bibulous bicameral bicapsular bicentenary bicentennial
bicentric bicephalous bichromated bichrome bicipital bicolor bicolored bicolour bicoloured
biconcave biconvex bicorn bicornate bicorned bicornuate bicornuous bicuspid bicuspidate bicyclic
bicylindrical biddable bidentate bidirectional biedermeier biennial biface bifacial bifid bifilar
biflagellate bifocal bifoliate biform bifurcated big big-bellied big-boned big-chested
big-shouldered big-ticket bigamous bigeminal bigeneric bigger biggish bigheaded bighearted
bigmouthed bignoniaceous bigoted bilabial bilabiate bilateral bilgy biliary bilinear bilingual
bilious billed billiard billion billowing billowy bilobate bilobated bilobed bilocular biloculate
bimanual bimestrial bimetal bimetallic bimetallistic bimillenial bimodal bimolecular bimonthly
bimorphemic bimotored binary binate binaural bindable binocular binomial binominal binuclear
binucleate binucleated biocatalytic biochemical bioclimatic biodegradable biogenetic biogenic
biogenous biogeographic biogeographical biographic biographical biologic biological biologistic
bioluminescent biomedical bionic bionomic bionomical biosynthetic biosystematic biotic biotitic
biotypic biovular biparous bipartisan bipartite bipartizan biped bipedal bipinnate bipinnatifid
bipolar biracial biradial biramous birchen birefringent birken bisectional biserrate bisexual
bismarckian bismuthal bismuthic bisontine bistered bistred bistroic bisulcate bit-by-bit bitchy
biting bitter bitterish bittersweet bittie bitty bitumenoid bituminoid bituminous bivalent bivalve
bivalved bivariate biweekly biyearly bizarre bizonal blabbermouthed blabby black black-and-blue
black-and-tan black-and-white black-barred black-coated black-gray black-grey black-haired
black-marked black-market black-seeded black-tie blackened blackguardly blackish blackish-brown
blackish-gray blackish-grey blackish-red bladderlike bladdery bladed bladelike blae blamable
blameable blameful blameless blameworthy blanched bland blank blanketed blase blasphemous
blastemal blastematic blastemic blasting blastocoelic blastodermatic blastodermic blastogenetic
blastomeric blastomycotic blastoporal blastoporic blastospheric blastular blatant blate blazing
bleached bleak blear blear-eyed bleary bleary-eyed blebbed blebby blemished blessed blest blighted
blimpish blind blinded blindfolded blissful blistering blistery blithe blithesome blockaded
blockading blockheaded blockish blocky blond blood-and-guts blood-filled blood-red blood-related
bloodcurdling blooded bloodguilty bloodless bloodshot bloodstained bloodsucking bloodthirsty
bloody bloody-minded blotched blotchy blotto blow-by-blow blown blown-up blowsy blowy blowzy
blubbery blue blue-black blue-blind blue-blooded blue-chip blue-collar blue-eyed blue-flowered
blue-fruited blue-gray blue-green blue-grey blue-lilac blue-purple blue-ribbon blue-sky
blue-violet blue-white blueish bluish bluish-gray bluish-grey bluish-lilac bluish-purple
bluish-violet bluish-white blunt blunted blurred blurry blushful blushing blustering blusterous
blustery boastful boat-shaped bobtailed bodacious bodied bodiless bodyless boeotian boffo
bogartian boggy bogus bohemian boisterous bold bolivian bolographic bolometric bolshevist
bolshevistic bolshy bombastic bondable bone-covered bone-dry bone-idle bone-lazy boned boneheaded
boneless bonelike boney bonkers bonnie bonny bony bony-plated bonzer bookable booked bookish
boolean booming boon boorish boot-shaped booted bootless bootlicking boozy boracic borated
borderline boreal bored boric boring born-again boronic boskopoid bosky bosnian bosomed bosomy
boss-eyed bossy botanic botanical botched botchy both bothersome botonee botonnee botryoid
botryoidal botswanan bottle-fed bottle-green bottle-shaped bottom-dwelling bottom-feeding
bottom-up bottomed bottomless bottommost botuliform botulinal bouffant boughed boughless boughten
bouldered bouldery bouncy bound bounded bounden bounderish boundless bounteous bountied bountiful
bourgeois boustrophedonic bovid bovine bowed bowelless bowery bowfront bowl-shaped bowleg
bowlegged box-shaped boxed boxed-in boxlike boxy boyish boylike boytrose braced brachial brachiate
brachiopod brachiopodous brachycephalic brachycranial brachycranic brachydactylic brachydactylous
brachypterous brachyurous brackish bracteal bracteate bracted bracteolate braggart braggy
brahminic brahminical braided brainish brainless brainsick brainwashed brainy braised braky
braless brambly bran-new branched branchial branchiate branching branchiopod branchiopodan
branchiopodous branchless branchy brand-new branded brash brassbound brasslike brassy brattish
bratty brave braw brawny brazen brazen-faced brazilian breakneck breast-fed breasted breastless
breathless breathtaking breech-loading breeched breezy bregmatic briary bribable brick-shaped
brickle brickly bridal bridgeable brief briefless briery bright bright-red brightly-colored
brightly-coloured brilliant brimful brimfull brimless brimming brinded brindle brindled
brine-cured briny brisant brisk bristle-pointed bristlelike bristly britannic british brittle
broached broad broad-brimmed broad-headed broad-leafed broad-leaved broad-minded broad-shouldered
broadband broadleaf broadloom broadnosed brobdingnagian brocaded broiled broke broken-backed
broken-down broken-field brokenhearted bromic bromidic bronchial bronchiolar bronchitic
bronchoscopic bronze-red bronzed bronzy brooding broody brotherlike brotherly brown brown-black
brown-gray brown-green brown-grey brown-haired brown-purple brown-speckled brown-striped browned
brownish brownish-black brownish-gray brownish-green brownish-grey brownish-orange brownish-purple
brownish-red brownish-speckled brownish-striped brownish-yellow bruising brumal brummagem brumous
bruneian brunet brunette brushed brushlike brushy brusk brusque brut brutal brutish bryophytic
bubaline bubbling bubbly bubonic buccal buck-toothed buckshee bucolic buddhist buddhistic
buddy-buddy budgetary buff-brown buff-colored buff-coloured buffeted buffoonish bugged built-in
built-up buirdly bulb-shaped bulbaceous bulbar bulbed bulblike bulbous bulging bulgy bulimic bulky
bullate bullet-headed bulletproof bullheaded bullish bullnecked bullocky bully bumbling
bumper-to-bumper bumpkinly bumptious bumpy bunchy bundled-up bungaloid bungled bunglesome bungling
buoyant burbling burbly burdened burdenless burdensome bureaucratic burglarious burglarproof
burked burled burly burnable burned-out burned-over burnished burnt burnt-out burr-headed burred
burrlike burry bursal bursiform burundi burundian bush-league bushed bushwhacking bushy
businesslike busted bustling busty busy busybodied butch butcherly buteonine butterfingered
butterfly-shaped buttery button-down button-shaped buttoned buttoned-down buttoned-up buttonlike
buttony buttressed butyraceous butyric buxom buzzing bygone bypast byzantine cabalistic cachectic
cackly cacodaemonic cacodemonic cacodylic cacogenic cacophonic cacophonous cacuminal cadastral
cadaveric cadaverous caddish cadenced cadent caducean caducous caecal caecilian caesarean
caesarian caespitose caesural caffeinic cagey cagy cairned caitiff calamitous calando calcaneal
calcareous calced calceiform calceolate calcic calcicolous calciferous calcific calcifugous
calcitic calculable calculative calculous calcuttan calefacient calefactive calefactory calendered
calendric calendrical caliche-topped calico calicular caliginous calisthenic callable calligraphic
calligraphical callipygian callipygous callithumpian callous calloused callow calm caloric
calorie-free calorifacient calorific calorimetric calumniatory calumnious calvinist calvinistic
calvinistical calyceal calycinal calycine calycled calycular calyculate calyptrate cambial
cambodian cameroonian camouflaged camp-made campanular campanulate campanulated campestral
camphoraceous camphorated camphoric campy campylotropous can-do canadian canalicular canaliculate
canary-yellow cancellate cancellated cancellous cancerous cancroid candent candescent candid
candied candy-like candy-scented canescent canicular canine cankerous canned cannibalic
cannibalistic cannular canny canonic canonical canonised canonist canonized canopied canorous
cantabile cantankerous canted cantering cantonal canty capable capacious capacitive caparisoned
capetian capitalist capitalistic capitate capitular capitulary cappadocian capped capricious
caprine capsular capsulate capsulated captious captivated captivating carangid carbocyclic
carbolated carbonaceous carbonated carbonic carboniferous carbonous carbonyl carbonylic carboxyl
carboxylic carbuncled carbuncular carcinogenic carcinomatous card-playing cardiac cardinal
cardiographic cardiologic cardiopulmonary cardiorespiratory cardiovascular care-laden cared-for
carefree careful careless careworn carinal carinate carinated carious carmelite carminative carnal
carnassial carnivorous carolean caroline carolingian carotid carousing carpal carpellary
carpellate carpetbag carpetbagging carpeted carpophagous carposporic carposporous carroty carsick
cartesian carthaginian carthusian cartilaginous cartographic cartographical caruncular carunculate
carunculated carunculous carved carvel-built carven caryophyllaceous case-by-case case-hardened
casebook cased caseous cash-and-carry cashable cashed cassocked cast-iron cast-off casteless
castellated castrated casual casuistic casuistical cata-cornered catabatic catabolic catachrestic
catachrestical cataclinal cataclysmal cataclysmic catacorner catadromous catalan catalatic
catalectic cataleptic catalytic catamenial cataphatic cataphoretic cataplastic catapultian
catapultic catarrhal catarrhine catarrhinian catastrophic catatonic catchpenny catchy catechetic
catechetical catechismal catechistic categorematic categorial categoric categorical categorised
categorized catenulate cater-cornered catercorner caterpillar-tracked cathartic cathectic cathodic
catholic cationic catkinate catoptric catoptrical cattish catty catty-corner catty-cornered
caucasian caucasic caucasoid caudal caudate caudated caulescent cauline caulked causal causative
causeless caustic cautionary cautious cavernous cavitied ceaseless cecal cedar-scented cedarn
ceilinged celebratory celestial celiac celibate cell-free cell-like cellular cellulosid celtic
cementitious cenobitic cenobitical cenogenetic cenozoic censored censorial censorious censurable
centenarian centenary centered centesimal centigrade central centralised centralising centralist
centralistic centralized centralizing centric centrical centrifugal centripetal centrist
centroidal centromeric centrosomic centrosymmetric cephalic cephalopod cephalopodan ceramic
cercarial cerebellar cerebral cerebrospinal cerebrovascular ceremonial ceremonious ceric cerise
cernuous cerous certain certifiable certificated certificatory certified cerulean ceruminous
cervical cervine cesarean cesarian cespitose cetacean cetaceous ceylonese chadian chaetal
chaetognathan chaetognathous chafed chafflike chaffy chagrined chained chainlike chalky
challengeable challenging chalybeate chambered champleve chanceful chancroidal chancrous chancy
changeable changeful changeless changing chanted chantlike chaotic chapfallen chapleted chapped
characteristic characterless charcoal-gray charcoal-grey chargeable charged charismatic charitable
charmed charming chartaceous chartered chartless chary chasidic chassidic chaste chatoyant chatty
chauvinistic cheap cheapjack checkered cheeky cheerful cheerless cheery cheeselike cheeseparing
cheesy chelate chelated cheliceral chelicerate chelicerous cheliferous chelonian chemic chemical
chemiluminescent chemisorptive chemoreceptive chemosorptive chemotherapeutic chemotherapeutical
chequered cherished cherry-red cherry-sized cherty cherubic chestnut chestnut-brown
chestnut-colored chestnut-coloured chesty chewable chewy chian chiasmal chiasmatic chiasmic chic
chicken-breasted chickenhearted chief chilblained child-centered childbearing childish childless
childlike childly chilean chiliastic chilling chilly chimeral chimeric chimerical chinchy chinese
chinese-red chinked chinless chintzy chippendale chipper chiromantic chirpy chisel-like chiseled
chitinous chivalric chivalrous chlamydeous chlamydial chlorophyllose chlorophyllous chlorotic
chock-full chockablock chockful chocolate-brown chocolate-colored chocolate-coloured choke-full
choked choky choleraic choleric cholinergic chondritic choosey choosy chopfallen chopped choppy
choragic choral chordal chordate choreographic choric chorionic christian christianly christless
christlike christly christological chromatic chromatinic chromatographic chromatographical
chromosomal chronic chronological chthonian chthonic chubby chuck-full chuffed chukker-brown
chummy chunky churchgoing churchillian churchly churlish churned-up churning churrigueresco
churrigueresque chylaceous chylifactive chylifactory chyliferous chylific chylous cigar-shaped
cilial ciliary ciliate ciliated cimmerian cinematic cinerary cinnamon-colored cinnamon-coloured
cinnamon-red cinnamon-scented circadian circinate circuitous circular circular-knit circulative
circulatory circumboreal circumferent circumferential circumlocutious circumlocutory circumpolar
circumscribed circumspect circumstantial cisalpine cislunar cismontane cissy citified citric
citrous city-born city-bred city-like cityfied citywide civic civil civil-libertarian civilian
civilised civilized clad clairvoyant clamant clamatorial clammy clamorous clandestine clanging
clangorous clanking clannish clarifying clashing class-conscious classical classicistic
classifiable classificatory classified classless classy clastic clathrate clattery clausal
claustrophobic claw-shaped clawed clawlike clayey clean clean-burning clean-cut clean-handed
clean-limbed clean-living clean-shaven cleanable clear clear-cut clear-eyed clear-sighted
clear-thinking cleared clearheaded cleavable cleistogamic cleistogamous clement clenched clerical
clever cliched client-server cliff-hanging climactic climatic climatical climbable clinched
clincher-built clinical clinker-built clinking clinquant clip-on clipped cliquish clitoral
clitoric cloak-and-dagger cloaked clockwise cloddish clogged clogging cloggy cloisonne cloistered
cloistral clonal clonic close close-fitting close-grained close-hauled close-knit close-minded
close-packed close-set closed closed-captioned closed-chain closed-circuit closed-door
closed-minded closed-ring closefisted closelipped closely-held closemouthed clothed clothesless
clotted cloud-covered clouded cloudless cloudlike cloudy clove-scented cloven cloven-footed
cloven-hoofed clownish clownlike cloying cloze club-shaped clubable clubbable clubbish clubby
clubfooted clueless clumsy clunky clustered cluttered co-ed co-occurrent co-ordinated co-referent
coagulable coagulated coal-black coal-burning coal-fired coalesced coalescent coalescing coarctate
coarse coarse-furred coarse-grained coarse-haired coarse-textured coarsened coastal coastwise
coated coaxal coaxial coaxing cobwebby coccal coccoid coccygeal cochlear cock-a-hoop cockamamie
cockamamy cockeyed cockney cocksure cocky codified coeducational coeliac coenobitic coenobitical
coequal coercive coetaneous coeval coexistent coexisting coextensive cogent cogged cogitable
cogitative cognate cognisable cognisant cognitive cognizable cognizant cognoscible coherent
cohesive coiled coiling coin-operated coincident coincidental coital cold cold-blooded cold-eyed
cold-temperate coldhearted coleridgean coleridgian colicky collaborative collagenic collagenous
collapsable collapsible collarless collateral collectable collectible collective collectivised
collectivist collectivistic collectivized collegial collegiate collinear colloidal colloquial
collusive colombian colonial colonic colonised colonized colonnaded color-blind colorectal colored
colorfast colorful colorimetric colorimetrical colorless colossal colour-blind coloured colourful
colourless coltish columbian columnar columned columniform columnlike comal comate comatose
comb-like combat-ready combatant combative combed combinable combinational combinative
combinatorial combinatory comburant comburent combustible combustive come-at-able comely
comestible comet-like cometary cometic comfortable comforted comforting comfortless comfy comic
comical commemorative commendable commensal commensurable commensurate commercial commercial-grade
commercialised commercialized comminatory commiserative commissioned committed commodious common
common-law commonplace commonsense commonsensible commonsensical communal communicable
communicational communicative communicatory communist communistic commutable commutative comose
compact companionable companionate comparable comparative compartmental compartmentalised
compartmentalized compartmented compassionate compatible compendious compensable competent
competitive competitory complacent complaintive complaisant complemental complementary complete
completed complex compliant complicated complimentary composed compositional comprehendible
comprehensible comprehensive compressed compressible compromising compulsive compulsory computable
computational comradely concave concavo-concave concavo-convex concealed conceited conceivable
concentrated concentric concentrical conceptional conceptive conceptual conceptualistic concerned
concerted concessive conciliable conciliative conciliatory concise conclusive concomitant
concordant concretistic concupiscent concurrent condemnable condemnatory condescending condign
conditional conditioned condolent conducive conductive condylar cone-bearing cone-shaped conelike
confederate confederative confident confidential confiding configurational configured confined
confining confirmable confirmative confirmatory confirmed conflicting confluent conformable
conforming conformist confounded confounding confrontational confucian confusable confused
confusing confutable confutative congealed congeneric congenerical congenerous congenial
congenital congested congestive congolese congratulatory congregational congregationalist
congressional congruent congruous conic conical coniferous conjectural conjoined conjoint conjugal
conjugated conjunct conjunctival conjunctive connate connatural connected connective conniving
connotational connotative connubial conquerable consanguine consanguineal consanguineous
conscience-smitten conscienceless conscientious conscionable conscious consecrated consecutive
consensual consentaneous consentient consequent consequential conservative conserved considerable
considerate consistent consolable consolatory consolidated consolidative consoling consonantal
conspecific conspicuous conspirative conspiratorial constant constipated constitutional
constitutive constrained constraining constricted constricting constrictive constructive
constructive-metabolic consubstantial consular consultative consultatory consultive consumable
consummated consumptive contagious contaminated contaminating contaminative contemplative
contemporaneous contemporary contemptible contemptuous contented contentious conterminous
contestable contested contextual contiguous continent-wide continental continual continuant
continuous contorted contraband contraclockwise contractable contractile contractual contradictory
contralateral contrapuntal contrarious contrary contrasting contrastive contrasty contributive
contributory contrite contrived controllable controlled controversial contumacious contumelious
convalescent convenient conventional conventionalised conventionalized conventual convergent
conversant conversational convex convexo-concave convexo-convex conveyable convinced convincible
convincing convivial convoluted convulsive cooccurring cookie-cutter cookie-sized cool cool-white
coolheaded cooperative coordinated coordinative copacetic copasetic copernican copesetic
copesettic copious coplanar copper-bottomed coppery coptic copular copulative copulatory
copyrighted coquettish coral-red corbelled cordate corded cordial cordiform cordless coreferent
coreferential coriaceous corinthian corked corking corky cormose cormous corn-fed corneal corned
corneous cornered corny coronary coroneted corporate corporatist corporeal corpulent corpuscular
correct correctable correctional corrective correlated correlational correlative corresponding
corrigible corroborant corroborative corroboratory corroded corrosion-resistant corrosive
corrugated corrupt corrupted corruptible corrupting corruptive corsican cortical corticifugal
corticipetal cortico-hypothalamic corticoafferent corticoefferent corticofugal coruscant corvine
corymbose coseismal coseismic cosher cosignatory cosmetic cosmic cosmogenic cosmogonic
cosmogonical cosmologic cosmological cosmopolitan cost-effective cost-efficient cost-plus costal
costate costive costless costly costumed cosy coterminous cottony cottony-white cotyloid
cotyloidal couchant countable counteractive counterbalanced counterclockwise counterfactual
counterinsurgent counterintuitive counterpoised counterproductive counterrevolutionary
counterterror counterterrorist countless countrified country-bred country-style countryfied
countrywide countywide courageous court-ordered courteous courtly cousinly couth couthie couthy
covalent covariant covered covert coveted covetous cowardly cowl-shaped cowled coy cozy crabbed
crabby crabwise crackbrained cracked cracker-barrel crackers crafty cragfast cragged craggy
cramped cranial craniometric craniometrical cranky crannied crappy crapulent crapulous crass
craved craven crazed crazy creaky cream-colored creamy creamy-colored creamy-white creamy-yellow
crease-resistant creaseless creaseproof creative credal credentialled credible creditable
creditworthy credulous creedal creepy creepy-crawly crenate crenated crenulate crenulated creole
crepuscular crescendo crescent crescent-shaped cresson crested crestfallen cretaceous cretinous
criminative criminatory criminological crimson crimson-magenta crimson-purple crimson-yellow
cringing crinkled crinkly crinoid crippled crippling crisp crispate crispy crisscrossed criterial
criterional critical croaky croatian crocked crocketed cromwellian crookback crookbacked crooked
cropped cross-banded cross-cultural cross-eyed cross-grained cross-linguistic cross-modal
cross-ply cross-pollinating cross-section cross-sectional cross-sentential cross-shaped cross-town
crossbred crosshatched crosstown crosswise crotchety croupy crow-sized crowded crowned crowning
crownless crucial cruciate cruciferous cruciform cruddy crude cruel crumbly crummy crumpled crural
crushed crushing crustacean crustaceous crustal crusted crustlike crustose crusty cryogenic
cryonic cryptanalytic cryptic cryptical cryptobiotic cryptogamic cryptogamous cryptographic
cryptographical cryptologic cryptological crystalised crystalized crystalline crystallised
crystallized ctenoid cuban cube-shaped cubelike cubic cubical cubiform cubist cubistic cubital
cuboid cuboidal cucumber-shaped cucurbitaceous cuddlesome cuddly culinary culpable cultivable
cultivatable cultivated cultural cultured cumbersome cumbrous cumulative cumuliform cumulous
cuneal cuneate cuneiform cunning cuplike cupric cuprous cupular cupulate curable curative
curatorial curdled cured curious curly curly-coated curly-grained curly-haired curly-leafed
curly-leaved curmudgeonly current curricular currish cursed cursive cursorial cursory curst curt
curtained curtainless curtal curvaceous curved curvey curvilineal curvilinear curving curvy
cushioned cushiony cushy cuspate cuspated cusped cuspidal cuspidate cuspidated cussed custard-like
custodial custom-built custom-made customary cut-and-dried cut-and-dry cut-price cut-rate cutaneal
cutaneous cute cuticular cuttable cutthroat cutting-edge cyan cyanobacterial cyanogenetic
cyanogenic cyanophyte cybernetic cyclic cyclical cycloid cycloidal cyclonal cyclonic cyclonical
cyclopean cyclothymic cylindric cylindrical cylindrical-stemmed cymose cynical cyprian cyprinid
cyprinoid cypriot cypriote cyrillic cystic cytoarchitectonic cytoarchitectural cytogenetic
cytogenetical cytokinetic cytologic cytological cytolytic cytomegalic cytopathogenic
cytophotometric cytoplasmatic cytoplasmic cytoplastic cytotoxic czarist czaristic czechoslovakian
dabbled dacitic dactylic daedal daft dagger-like dainty daisylike damaging damascene damn damnable
damnatory damned damp dampish danceable dandified dandyish dangerous danish dank dantean dantesque
dapper dappled daredevil dark dark-blue dark-brown dark-coated dark-colored dark-coloured
dark-fruited dark-gray dark-green dark-grey dark-haired dark-skinned dark-spotted darkened
darkening darkish darkling darned darwinian dashing dastard dastardly data-based datable dateable
dated dateless daughterly daunted daunting dauntless day-after-day day-and-night day-by-day
day-old day-to-day daylong dazed dazzled dazzling de-iodinating dead dead-end dead-on deadened
deadlocked deadly deadpan deaf deaf-and-dumb deaf-mute deafened deafening dear dearly-won
deathless deathlike deathly debased debasing debatable debauched debile debilitated debilitating
debilitative debonair debonaire deboned debonnaire decadent decalescent decapitated decasyllabic
decayable deceased deceitful decent decentralised decentralising decentralized decentralizing
deceptive deciduous decipherable deciphered decisive deckle-edged deckled declamatory declarable
declarative declaratory declassified declivitous decollete decomposable decompositional decompound
deconsecrated deconstructionist decorative decorous decreasing decreed decrepit decumbent decurved
decussate dedicated dedifferentiated deducible deductible deductive deep deep-chested deep-eyed
deep-fried deep-laid deep-lobed deep-mined deep-pink deep-rooted deep-sea deep-seated deep-set
deep-water deep-yellow defamatory defeasible defective defenceless defendable defenseless
defensible defensive deferent deferential defervescent defiant deficient defiled definable
definite definitive deflated deflationary deflective defoliate defoliated deformational deformed
deft defunct degage degenerative degraded degrading degressive dehiscent dehumanised dehumanized
dehydrated deictic deific deist deistic dejected delectable deleterious deliberate deliberative
delible delicate delicious delighted delightful delimited delineated delineative delinquent
deliquescent delirious deliverable delphian delphic delusional delusive delusory deluxe demagogic
demagogical demeaning demented democratic demode demographic demolished demon-ridden demoniac
demoniacal demonic demonstrable demoralised demoralising demoralized demoralizing demosthenic
demotic demulcent demure demythologised demythologized denary denatured denaturised denaturized
dendriform dendritic dendroid dendroidal deniable denigrating denigrative denigratory
denominational denotative denotive dense dental dentate dented denticulate denudate denuded
denumerable denunciative denunciatory departmental dependable dependant dependent depictive
depilous depletable depleted deplorable depopulated depraved deprecating deprecative deprecatory
depreciating depreciative depreciatory depressant depressed deranged derelict derisive derisory
derivable derivational dermal dermatologic dermatological dermic derogative derogatory descending
describable descriptive desecrated desegrated desensitising desensitizing deserving desiccated
designative desirable desirous desk-bound deskbound desolate despairing desperate despicable
despised despiteful despoiled despondent despotic despotical destined destitute destroyable
destructible destructive destructive-metabolic desultory detachable detached detailed detectable
detected determinable determinate determined deterministic detersive detestable detested
detonative detractive detrimental deuced deuteranopic devalued devastating developed developmental
deviant devil-may-care devilish devious devoid devoted devotional devouring devout deweyan dewy
dewy-eyed dexter dexterous dextral dextrorotary dextrorotatory dextrorsal dextrorse dextrous
diabatic diabolic diabolical diachronic diacritic diacritical diadromous diagnosable diagnostic
diagonal diagonalizable diagrammatic diagrammatical dialectal dialectical diamagnetic diamantine
diametral diametric diametrical dianoetic diaphanous diaphoretic diaphyseal diaphysial diarrheal
diarrheic diarrhetic diarrhoeal diarrhoeic diarrhoetic diastolic diatomic diatonic diazo
dicarboxylic dicey dichotomous dichromatic dickensian diclinous dicotyledonous dictated
dictatorial dictyopteran didactic didactical die-cast die-hard diestrous diestrual dietary
dietetic dietetical different differentiable differential differentiated difficult diffident
diffused diffusing diffusive digestible digestive dighted digital digitate digitigrade dignified
dignifying digressive dilapidated dilatory dilettante dilettanteish dilettantish diligent diluvial
diluvian dim dim-sighted dim-witted dimensional dimensioning diminished diminishing diminuendo
diminutive dimmed dimorphic dimorphous dingy dinky diocesan dioecian dioecious dioestrous
dioestrual dionysian diploid diplomatic diplomatical dipolar dipterous dipylon dire direct
directional directionless direful dirigible dirty dirty-faced dirty-minded disabled disabling
disabused disadvantaged disadvantageous disaffected disagreeable disappointed disappointing
disarranged disarrayed disastrous disavowable disbelieving disc-shaped discalceate discalced
discarded discernable discernible discerning disciform disciplinal disciplinary disciplined
disclike discoid discoidal discombobulated discomposed discomycetous disconcerted disconcerting
disconfirming disconnected disconsolate discontented discontinuous discordant discorporate
discouraged discouraging discourteous discoverable discreditable discredited discreet discrepant
discrete discretional discretionary discriminable discriminating discriminative discriminatory
discursive disdainful diseased disembodied disenchanted disenchanting disenfranchised disentangled
disfigured disfranchised disgraced disgraceful disgruntled disguised disgusted disgustful
disgusting dish-shaped disharmonious disheartened disheartening dished disheveled dishevelled
dishonest dishonorable dishonored dishonourable dishy disillusioned disillusioning disinclined
disinfectant disingenuous disinherited disintegrable disintegrative disinterested disjoined
disjointed disjunct disjunctive disk-shaped disklike dislikable dislocated dislogistic disloyal
dismal dismantled dismayed dismaying dismissible dismissive disobedient disobliging disordered
disorderly disorganised disorganized disoriented disorienting disparaging disparate dispassionate
dispensable dispensed dispersed dispersive dispirited dispiriting displeased displeasing
disposable dispossessed disproportional disproportionate disputable disputatious disputative
disqualified disqualifying disquieted disquieting disreputable disrespectful disruptive
dissatisfactory dissatisfied dissected disseminative dissentient dissenting dissentious dissident
dissilient dissimilar dissimulative dissipated dissociable dissociative dissoluble dissolute
dissolvable dissolved dissonant dissuasive distal distant distasteful distensible distinct
distinctive distinguishable distinguished distortable distorted distracted distrait distraught
distressed distressful distressing distributional distributive distrustful disturbed disturbing
disunited disused disyllabic dithyrambic diurnal divalent divergent diverging divers diverse
diversified diversionary dividable divided divinatory divine divisible divisional divisive
divorced dizygotic dizygous dizzy djiboutian do-it-yourself do-nothing do-or-die doable docile
doctoral doctorial doctrinaire doctrinal documental documented doddering doddery dodgy dog-eared
dog-sized dog-tired dogged dogging doglike dogmatic dogmatical dolabrate dolabriform doleful
dolichocephalic dolichocranial dolichocranic dolomitic dolorous dolourous doltish dome-shaped
domestic domesticated domiciliary dominant dominated dominating domineering dominical dominican
donatist donnean donnian donnish doomed door-to-door dopey dopy doric dormant dormie dormy dorsal
dorsoventral dostoevskian dostoyevskian dot-com dotted dotty double-barreled double-barrelled
double-bass double-bedded double-breasted double-chinned double-dealing double-dyed double-edged
double-faced double-geared double-humped double-jointed double-quick double-spaced double-tongued
doubtful doughnut-shaped doughy dour dovish dowdy dowered dowerless down-and-out down-to-earth
downbound downcast downfield downhearted downhill downlike downmarket downscale downstair downtown
downtrodden downward downward-arching downward-sloping downy dozy drab draconian drafty draggled
drained dramatic dramaturgic dramaturgical draped drastic draughty drawn-out dreadful dreamless
dreamlike dreamy drear dreary drenched dressed dressed-up dressy dried dried-out dried-up
drill-like drinkable drip-dry dripless drippy driven drizzling drizzly droll drooping droopy
dropsical drowsing drowsy drudging drug-addicted drug-free drugged drugless drum-like drum-shaped
drunk drunken drupaceous dry dry-cleaned dry-eyed dry-shod dual dual-lane dual-purpose dual-use
dualistic dubious dubitable ducal duck-billed ductile ductless due dulcet dull dull-purple
dull-white dulled dumb dumbfounded dumbfounding dumbstricken dumbstruck dumfounded dumfounding
dumpy dun-colored dun-coloured duncical duncish duodecimal duodenal duple duplex duplicable
duplicatable duplicitous durable dural dusky dusky-colored dusky-coloured dust-covered dustlike
dusty dutch duteous dutiable dutiful duty-bound duty-free dwarfish dwindling dyadic dyed dying
dynamic dynamical dynastic dysfunctional dysgenic dyslectic dyslexic dyslogistic dyspeptic
dysphemistic dysphoric dysplastic dyspneal dyspneic dyspnoeal dyspnoeic dystopian each eager
eagle-eyed ear-like ear-shaped eared earless earliest early early-blooming early-flowering
earlyish earned earnest earsplitting earthborn earthbound earthen earthlike earthly earthshaking
earthy east-central eastbound easterly eastern easternmost eastmost eastside eastward easy
easygoing eatable ebionite ebon ebracteate ebullient eccentric ecclesiastic ecclesiastical eccrine
ecdemic echoic echoless echolike echt eclectic ecologic ecological econometric economic economical
ecstatic ectodermal ectodermic ectomorphic ectopic ectothermic ectozoan ecuadorian ecumenic
ecumenical edacious edematous edental edentate edentulate edentulous edged edgeless edgy edible
edified edifying edited educated educational educative edwardian eel-shaped eellike eerie eery
effaceable effective effectual effeminate efferent effervescent effervescing effete efficacious
efficient efflorescent effortful effortless effulgent effusive egalitarian egg-filled
egg-producing egg-shaped egocentric egoistic egoistical egotistic egotistical egregious eidetic
eight eight-day eight-fold eight-membered eight-sided eighteen eighteenth eightfold eighth
eightieth eightpenny eighty eighty-eight eighty-fifth eighty-five eighty-four eighty-nine
eighty-one eighty-seven eighty-six eighty-three eighty-two einsteinian elaborate elapsed elastic
elasticised elasticized elated elating elder elderly eldest eldritch elected elective electoral
electric electrical electrifying electrocardiographic electrochemical electroencephalographic
electrolytic electromagnetic electromechanical electromotive electronegative electroneutral
electronic electrophoretic electropositive electrostatic eleemosynary elegant elegiac elemental
elementary elephantine elevated eleven eleven-sided eleventh elfin elfish elflike eligible
ellipsoidal elliptic elliptical elocutionary elongated eloquent elucidative elusive elvish elysian
emaciated emancipated emancipative emarginate emasculated embarrassed embarrassing embattled
embedded embezzled emblematic emblematical emboldened embolic embonpoint embossed embroiled
embryologic embryonal embryonic embryotic emended emergent emeritus eminent emmetropic emollient
emotional emotionless emotive empathetic empathic emphasised emphatic emphysematous empiric
empirical employable empowered empty empty-bellied empty-handed empty-headed empurpled empyreal
empyrean emulous enamored enate enatic encased enceinte enchained enchanted enchanting encircled
encircling encomiastic encompassing encroaching encrusted encumbered encyclical encyclopaedic
encyclopedic encysted end-rhymed end-stopped end-to-end endearing endemic endemical endergonic
endermatic endermic endless endocentric endocrinal endodontic endoergic endogamic endogamous
endogenetic endogenic endogenous endometrial endomorphic endoparasitic endoscopic endothelial
endothermal endothermic endovenous endowed endozoan endozoic endurable enduring energetic
energising energizing energy-absorbing energy-releasing energy-storing enervated enervating
enfeebling enforceable enfranchised engaged english english-speaking engorged engraved engrossed
engrossing enhancive enigmatic enigmatical enjoyable enkindled enlarged enlightened enlightening
enlivened enlivening enmeshed ennobling enolic enormous enraged enraptured ensiform ensorcelled
ensuant ensuing entangled enteral enteric enterprising enthralled enthralling enthusiastic
enticing entire entitled entomologic entomological entomophilous entozoan entozoic entranced
entrancing entrenched entrepreneurial enumerable enured enveloping enviable envious environmental
enwrapped enzootic enzymatic eolithic eolotropic eonian eosinophilic eparchial epenthetic
ephemeral ephesian epic epical epicanthic epicarpal epicene epicurean epicyclic epicyclical
epideictic epideictical epidemic epidemiologic epidemiological epidermal epidermic epidural
epigastric epigrammatic epileptic epilithic epimorphic epiphyseal epiphysial epiphytic epiphytotic
episcopal episcopalian episodic epistemic epistemological epistolary epistolatory epithelial
epitheliod epizoan epizoic epizootic epoch-making epochal eponymic eponymous equable equal
equanimous equatorial equestrian equiangular equidistant equilateral equine equinoctial equipoised
equipotent equipped equiprobable equipt equitable equivocal eradicable erasable erasmian erect
erectile eremitic eremitical ergodic ergonomic ergotic ergotropic eristical eritrean eroded
erogenous erose erosive erotic errant erratic errhine erroneous error-prone errorless ersatz
erstwhile erudite eruptive erythematous erythroid erythropoietic eschatological esophageal
esoteric especial essene essential established esteemed esthetic esthetical estimable estival
estonian estranged estranging estrogenic estrous estuarial estuarine esurient etched eternal
ethereal ethical ethnic ethnical ethnocentric ethnographic ethnographical ethnologic ethnological
etiolated etiologic etiological etymological eucaryotic eucharistic euclidean euclidian eudaemonic
eudemonic eugenic eukaryotic eulogistic euphemistic euphonic euphonical euphonious euphonous
euphoriant euphoric eupneic eupnoeic eurafrican eurasian eurasiatic eurocentric european
europocentric eusporangiate eutherian eutrophic evacuant evaluative evanescent evangelical
evangelistic evaporable evaporated evaporative evasive even-pinnate even-tempered even-textured
even-toed evenhanded eventful eventual ever-changing ever-present evergreen everlasting every
everyday evident evidential evidentiary evil evil-looking evil-minded evitable evocative
evolutionary ex-directory exacerbating exact exacting exaggerated exalted exalting exanimate
exasperated exasperating exaugural excellent exceptionable exceptional excess excessive
exchangeable excitable excitant excitative excitatory excited exciting exclamatory exclusive
excogitative excrescent excretory excruciating exculpated exculpatory excursive excusable
excusatory execrable executable exegetic exegetical exemplary exempt exergonic exhausted
exhaustible exhausting exhaustive exhibitionistic exhilarated exhilarating exhortative exhortatory
exigent exiguous exilic existent existential existing exocentric exocrine exodontic exoergic
exogamic exogamous exogenic exogenous exonerated exonerative exorbitant exoteric exothermal
exothermic exotic expandable expanded expandible expansible expansile expansionist expansive
expectable expectant expedient expeditionary expeditious expendable expensive experienced
experient experiential experimental expiable expiative expiatory expiratory explainable
explanatory explicable explicit exploitative exploitatory exploitive explorative exploratory
explosive exponential exportable exposed expositive expository expressible expressionist
expressionistic expressionless expressive expurgated exquisite exsanguine exsanguinous extant
extemporaneous extemporary extempore extendable extended extendible extensible extensile
extensional extensive extenuating exterior exterminable exterminated external exteroceptive
exterritorial extinct extinguishable extinguished extirpable extortionate extra extracellular
extractable extractible extracurricular extradural extragalactic extrajudicial extralegal
extralinguistic extramarital extramural extraneous extraordinaire extraordinary extrasensory
extrasystolic extraterrestrial extraterritorial extravagant extraversive extravert extraverted
extravertive extreme extremist extricable extrinsic extropic extrospective extroversive extrovert
extroverted extrovertish extrovertive extrusive exuberant exultant exulting exuvial eye-catching
eye-deceiving eye-popping eyed eyeless eyelike eyes-only fab fabian fabled fabricated fabulous
face-saving faceless facetious facial facile facilitative facilitatory fact-finding factious
factitious factorial factory-made factual facultative faddish faddy faded faecal fagged fahrenheit
fail-safe fain faineant faint faint-hearted fainthearted fair fair-and-square fair-haired
fair-minded fairish faithful faithless fake falcate falciform falconine fall-blooming
fall-flowering fallacious fallen fallible fallow false falsetto falsifiable falstaffian faltering
famed familial familiar familiarised familiarising familiarized familiarizing famished famous
fan-leafed fan-leaved fan-shaped fanatical fanciful fancy-free fang-like fanlike fantabulous
fantastic fantastical far-famed far-fetched far-flung far-off far-out far-right faraway farcical
farfetched farinaceous farseeing farsighted farther farthermost fascinated fascinating fascist
fascistic fashionable fast fast-breaking fast-flying fast-footed fast-growing fast-paced fastened
fastidious fastigiate fat fat-free fat-soluble fatal fatalist fatalistic fated fateful fatheaded
fatherless fatherlike fatherly fathomable fatigued fatless fattened fattening fattish fatty
fatuous faucal faultfinding faultless faulty faustian faux faveolate favorable favored favourable
favourite fawn-colored fawn-coloured fawning fazed fearful fearless fearsome feasible
featherbrained feathered featheredged featherless featherlike feathery featured featureless
febrile fecal feckless feculent fecund federal federated feeble feebleminded feigned feisty
felicitous feline felonious felted female feminine feminist femoral fencelike fenestral feral
ferial ferine fermentable ferned fernless fernlike ferny ferocious ferret-sized ferric
ferromagnetic ferrous fertile fertilizable fervent fervid festal festive fetal fetching fetid
fettered feudal feudalistic feudatory fevered feverish feverous few fewer fewest fey fiber-optic
fiberoptic fibre-optic fibreoptic fibrillose fibrinous fibrocalcific fibrocartilaginous fibrous
fickle fictile fictional fictitious fictive fiddle-shaped fiddling fidgety fiducial fiduciary
field-crop fiendish fierce fiery fifteen fifteenth fifth fiftieth fifty fifty-eight fifty-fifth
fifty-fifty fifty-five fifty-four fifty-nine fifty-one fifty-seven fifty-six fifty-three fifty-two
fig-shaped figural figurative filamentlike filamentous filar filarial filariid file-like filial
filiform filled filmable filmed filmy filter-tipped filthy fimbriate fin-de-siecle finable final
financial fine fine-grained fine-leafed fine-leaved fine-looking fine-textured fine-tooth
fine-toothed fineable finer finespun fingered fingerless fingerlike finical finicky finished
finite finnish finno-ugric-speaking fire-resistant fire-resisting fire-resistive fire-retardant
fireproof firm firmamental first first-class first-come-first-serve first-rate first-string
first-year firstborn firsthand fiscal fisheye fishy fissile fissionable fissiparous fistular
fistulate fistulous fitful fitter fitting five five-fold five-hundredth five-lobed five-membered
five-needled five-petaled five-petalled five-pointed five-sided five-year-old fivefold fixed
fizzing fizzy flabbergasted flabby flaccid flag-waving flagellated flagitious flagrant flakey
flaky flamboyant flame-colored flame-coloured flame-orange flame-retardant flameproof flaming
flammable flaring flash-frozen flashy flat flat-bellied flat-bottom flat-bottomed flat-footed
flat-growing flat-top flat-topped flatbottom flatbottomed flatfooted flattened flatulent
flatus-relieving flaunty flavorful flavorless flavorous flavorsome flavourful flavourless
flavourous flavoursome flawed flawless flaxen flea-bitten flecked fledged fledgeless fledgling
fleeceable fleecy fleet flemish-speaking flesh-colored flesh-coloured flesh-eating fleshly fleshy
flexible flexile flexuous flickering flighted flightless flighty flimsy flinty flippant
flipper-like flirtatious floating floaty floccose flocculent flooded floodlighted floodlit floored
floppy floral florentine floricultural florid flossy floury flowered flowerless flowery
fluctuating fluent fluffy flukey fluky fluorescent flush-seamed flushed flustered fluvial
fly-by-night flyaway flyblown flyspeck foaming foamy focal focused foetal foetid fogbound fogged
foggy fogyish foiled foldable foldaway foliaceous foliaged foliate foliated foliolate foliose
folksy follicular following fond foodless foolhardy fooling foolish foolproof foot-shaped
football-shaped footed footless footling footloose footsore footsure foppish forbearing forbidden
forceful forceless forcible forcipate fordable fore-and-aft foregoing foregone forehand forehanded
foreign foreign-born foremost forensic foreordained foreseeable foreshadowing foresighted
foresightful forested forethoughtful forfeited forficate forgetful forgettable forgivable
forgotten fork-like forked forlorn form-only formal formalised formalistic formalized former
formic formidable formless formosan formulaic formulary fortemente forthcoming forthright fortieth
fortified fortnightly fortuitous fortunate forty forty-eight forty-eighth forty-fifth forty-first
forty-five forty-four forty-fourth forty-nine forty-ninth forty-one forty-second forty-seven
forty-seventh forty-six forty-sixth forty-third forty-three forty-two forward-looking
forward-moving fossiliferous fossilised fossilized fossorial foul foul-mouthed foul-smelling
foul-spoken fouled four four-dimensional four-fold four-footed four-hundredth four-lane four-lobed
four-membered four-needled four-party four-petaled four-petalled four-ply four-pronged four-sided
four-wheel four-wheeled four-year-old fourfold fourhanded fourpenny fourscore fourteen fourteenth
fourth fourth-year foxy fractional fractious fragile fragmental fragmentary fragmented fragrant
frail framed franciscan frangible frank frankish frantic fraternal fraudulent fraught frayed
freakish freaky freckled free free-and-easy free-enterprise free-flying free-lance free-living
free-range free-soil free-spoken free-swimming free-thinking freeborn freehand freehanded
freehearted freelance freestanding freewheeling freewill freeze-dried french french-speaking
frenetic frenzied frequent fresh fresh-cut fretful fretted freudian friable fricative frictional
frictionless fried friendless friendly frightened frightening frightful frigid frigorific frilled
frilly fringed fringy frisky frivolous frizzly frizzy frolicky frolicsome frontal frontmost frore
frost-bound frostbitten frosted frostian frosty frothing frothy froward frowsty frowsy frowzled
frowzy frozen frugal fruit-eating fruitful fruiting fruitless fruity frumpish frumpy frustrated
frustrating frustrative fruticose fruticulose fucked-up fuddled fueled fugacious fugal fuggy fugly
fulgent fulgid fulgurant fulgurating fulgurous full full-blood full-blooded full-blown full-bodied
full-bosomed full-clad full-dress full-face full-fashioned full-fledged full-grown full-length
full-page full-scale full-size full-strength full-term full-time fulminant fulsome fumbling fumed
functional functioning fundamental fundamentalist fundamentalistic funded funerary funereal fungal
fungible fungicidal fungoid fungous funguslike funicular funky funnel-shaped funny fur-bearing
furious furled furlike furred furrowed furry furthermost furtive fuscous fusible fusiform fussy
fusty futile future-day futureless futuristic fuzzed fuzzy gabby gabled gabonese gaelic
gaelic-speaking gaga gainful gainly galactic galilaean galilean gallant galled gallic gallican
gallinaceous galling galore galvanic galvanising galvanizing galwegian gambian gamey gammy
gamopetalous gamy gandhian gangling gangly gangrenous gap-toothed gaping garbed garbled gardant
gargantuan garish garlicky garmented garmentless garnet-colored garnet-coloured garrulous
gas-filled gas-tight gaseous gasified gassy gastric gastroduodenal gastroesophageal
gastrointestinal gastronomic gastronomical gauche gaudy gauguinesque gaumless gaunt gauntleted
gaussian gauze-like gauzy gawky gay geared gelatinlike gelatinous gelded gelid gemmed gemmiferous
genealogic genealogical general general-purpose generalised generalized generational generative
generic generous genetic genetical genial genic geniculate genital genitive genitourinary genoese
genotypic genotypical genovese genteel gentile gentle gentlemanlike gentlemanly genuine geocentric
geodesic geodesical geodetic geographic geographical geologic geological geometric geometrical
geomorphologic geomorphological geophysical geophytic geopolitical geostationary geostrategic
geosynchronous geothermal geothermic geriatric german german-american german-speaking germane
germanic germfree germicidal germinal germy gerontological gerundial gestational gesticulating
gestural get-at-able getable getatable gettable ghanaian ghanese ghanian ghastly ghostlike ghostly
ghoulish giant gibbose gibbous gibelike gibraltarian giddy gifted gigantic gilbertian gilded
gill-less gilled gilt gilt-edged gimbaled gimcrack gimpy ginger-scented gingerly gingery gingival
girlish glabellar glabrescent glabrous glace glacial glaciated glad gladdened gladiatorial
gladsome glamorous glamourous glandular glaring glary glass-like glassed glassless glassy
glaswegian glaucous glazed gleaming gleeful glial glib glib-tongued glimmery glinting glistening
glistering glittering glittery global globose globular glomerular gloomful glooming gloomy
glorified glorious glossopharyngeal glossy glossy-coated glossy-furred glossy-haired glottal
glottochronological gloved gloveless glowering glowing glued gluey glum gluteal glutinous glutted
gluttonous glycogenic gnarled gnarly gnomic gnomish gnostic go-as-you-please go-to-meeting goaded
goal-directed goalless goateed goblet-shaped gobsmacked god-awful god-fearing goddam goddamn
goddamned godforsaken godless godlike godly goethean goethian goggle-eyed gold-bearing
gold-colored gold-coloured golden golden-brown golden-green golden-yellow gonadal gonadotrophic
gonadotropic gonzo good good-for-naught good-for-nothing good-hearted good-humored good-humoured
good-looking good-natured good-tempered good-time goodish goodly goody-goody gooey goofy gooselike
goosey goosy gordian gorgeous gormless gory gossamer gossipy gothic gouty governable governing
governmental gowned grabby graceful graceless gracile gracious gradable gradational gradatory
grade-appropriate grade-constructed graded gradual graeco-roman graecophile graecophilic grainy
gram-negative gram-positive grammatic grammatical grand grandiloquent grandiose granitelike
granitic granted granular granulated granuliferous granulocytic granulomatous granulose
grape-sized grapelike grapey graphic graphical grapy graspable grass-covered grass-eating
grassless grasslike grassroots grassy grassy-leafed grassy-leaved grateful gratified gratifying
gratis gratuitous gratulatory grave gravelly graven gravid gravimetric gravitational gravitative
gray gray-black gray-blue gray-brown gray-green gray-haired gray-headed gray-pink gray-white
grayish grayish-black grayish-blue grayish-brown grayish-green grayish-pink grayish-white greased
greaseproof greasy great greater greatest greathearted grecian greco-roman greedy greek green
green-blind green-eyed green-white greenish greenish-brown greenish-gray greenish-grey
greenish-white greensick greenside gregarious gregorian grenadian grey grey-black grey-blue
grey-brown grey-green grey-haired grey-headed grey-pink grey-white greyed greyish greyish-black
greyish-blue greyish-brown greyish-green greyish-pink greyish-white grief-stricken grieving
grievous grilled grim grimy grisly gristly gritty grizzled grizzly groggy groomed grooved groovy
gross grotesque grotty grouchy ground-floor ground-hugging groundbreaking groundless groveling
grovelling grubby grudging grueling gruelling gruesome gruff grumose grumous grumpy grungy gu
guardant guatemalan gubernatorial guileful guileless guilt-ridden guiltless guilty guinean
guitar-shaped gullible gum-like gummed gummy gumptious gushing gushy gusseted gustative
gustatorial gustatory gusty gutless gutsy guttural guyanese gymnastic gymnosophical gymnospermous
gynaecological gynandromorphic gynandromorphous gynecologic gynecological gyral gyroscopic
h-shaped habilimented habit-forming habitable habited habitual hackneyed hadal hadean haemal
haematal haematic haematogenic haematological haematopoietic haemic haemolytic haemophilic
haemopoietic haemorrhagic hag-ridden haggard hagridden hail-fellow hail-fellow-well-met
hair-raising hair-shirt hair-shirted haired hairless hairlike hairsplitting hairy haitian halal
halcyon half-baked half-blooded half-bound half-bred half-clothed half-crazed half-dozen
half-evergreen half-hardy half-hearted half-hourly half-length half-seas-over half-size
half-timber half-timbered half-time half-track half-tracked half-witted half-yearly halfhearted
halfway hallowed hallucinating hallucinatory hallucinogenic ham-fisted ham-handed hammer-shaped
hammy hand-crafted hand-down hand-held hand-hewn hand-loomed hand-me-down hand-operated
hand-to-hand hand-to-mouth handed-down handelian handheld handicapped handleless handless handmade
hands-down hands-off hands-on handsewn handsome handstitched handwoven handwritten handy hangdog
haphazard hapless haploid haploidic happy happy-go-lucky haptic harassed hard hard-and-fast
hard-baked hard-bitten hard-boiled hard-core hard-fought hard-hitting hard-line hard-nosed
hard-of-hearing hard-pressed hard-shelled hard-to-please hardback hardbacked hardbound hardcore
hardcover hardened hardfisted hardheaded hardhearted hardline hardscrabble hardworking hardy
harebrained harmful harmless harmonic harmonical harmonious harmonised harmonizable harmonized
harnessed harp-shaped harried harrowing harsh harsh-voiced hasidic hassidic hastate hasty hatched
hateful hatless hatted haughty haunted haunting hawk-eyed hawkish haywire hazardous hazel
hazel-brown hazy head-in-the-clouds head-to-head headed headfirst headless headlike heads-up
headstrong heady healed healing healthful healthier healthy hearable hearing-impaired hearsay
heart-healthy heart-shaped heart-to-heart heart-whole heartbreaking heartbroken heartening
heartfelt heartless heartrending heartsick heartwarming hearty heat-absorbing heat-releasing
heatable heated heathen heathenish heathlike heatless heaven-sent heavenly heavenward
heavier-than-air heavy heavy-armed heavy-coated heavy-duty heavy-footed heavy-handed heavy-laden
heavy-limbed heavyhearted heavyset hebdomadal hebdomadary hebephrenic hebraic hebraical hebrew
hebridean hectic hedged hedonic hedonistic heedful heedless hefty hegelian heinous heliac heliacal
helical heliocentric hell-bent hellenic hellenistic hellenistical hellish helmet-shaped helmeted
helminthic helpful helpless helter-skelter hemal hematal hematic hematogenic hematologic
hematological hematopoietic hemic hemimetabolic hemimetabolous hemimetamorphic hemimetamorphous
hemingwayesque hemiparasitic hemispheric hemispherical hemodynamic hemolytic hemophilic
hemopoietic hemorrhagic hemostatic hempen henpecked hep hepatic hepatotoxic heralded heraldic
heraldist herbaceous herbal herbivorous herculean hereditary heretical heritable hermaphrodite
hermaphroditic hermeneutic hermetic hermitic hermitical heroic heroical hertzian hesitant
hesperian het heterocercal heterocyclic heterodactyl heterodox heterodyne heteroecious
heterogeneous heterogenous heteroicous heterologic heterological heterologous heterometabolic
heterometabolous heterosexual heterosporous heterothermic heterotrophic heterozygous heuristic
hewn hexadecimal hexagonal hexangular hexed hi-tech hibernal hibernating hick hidden hidebound
hideous hidrotic hiemal hierarchal hierarchic hierarchical hieratic hieratical hieroglyphic
hieroglyphical hifalutin higgledy-piggledy high high-altitude high-and-mighty high-backed
high-ceilinged high-class high-crowned high-energy high-fidelity high-flown high-grade high-handed
high-interest high-keyed high-level high-minded high-necked high-octane high-performance
high-pitched high-potential high-power high-powered high-pressure high-priced high-principled
high-ranking high-resolution high-rise high-risk high-sounding high-speed high-spirited
high-stepped high-stepping high-strung high-sudsing high-tech high-tension high-ticket high-toned
high-top high-topped high-velocity high-voltage high-yield highborn highbrow highbrowed higher
higher-ranking highfalutin highfaluting highflying highland highly-developed highly-sexed hilar
hilarious hilly himalayan hindermost hindi hindmost hip-length hiplength hipless hipped
hippocratic hircine hired hirsute hispanic hispaniolan hispid histologic histological historic
historical historied histrionic hit-and-run hit-or-miss hitlerian hitless ho-hum hoar hoarse hoary
hobnailed hogged hoggish hoity-toity hokey hole-and-corner hole-in-corner holey holier-than-thou
holistic hollow hollow-eyed hollow-horned holographic holographical holometabolic holometabolous
holophytic holozoic holy home-baked home-brewed home-cured home-loving home-style homegrown
homeless homelike homely homemade homeopathic homeostatic homeothermic homeric homesick homespun
homeward-bound homey homicidal homiletic homiletical hominal homing hominian hominid hominine
homocentric homocercal homochromatic homocyclic homoecious homoerotic homogeneous homogenised
homogenized homogenous homoiothermic homologic homological homologous homonymic homonymous
homophile homophobic homophonic homophonous homosexual homosporous homostyled homostylic
homostylous homothermic homozygous homy honduran honest honest-to-god honest-to-goodness
honey-colored honey-coloured honey-scented honeycombed honeyed honeylike honied honorable honorary
honored honorific honourable hoofed hooflike hook-nosed hook-shaped hooked hooklike hooved
hoped-for hopeful hopeless hopped-up horary horizontal hormonal horn-rimmed horn-shaped horned
hornless hornlike horny horrendous horrible horrid horrific horrified horrifying horror-stricken
horror-struck horse-and-buggy horse-drawn hortative hortatory horticultural hospitable hostile hot
hot-blooded hot-tempered hotheaded hottish hourglass-shaped hourlong hourly house-proud
house-to-house house-trained housebound housebroken housewifely hoydenish huddled hueless huffish
huffy huge hugger-mugger hugoesque hulking hulky human human-centered human-centred human-sized
humane humanist humanistic humanitarian humanlike humble humbled humbling humdrum humic humid
humified humiliated humiliating humongous humoral humorless humorous humourless humourous
humpbacked hunchbacked hunched hundred hundred-and-eightieth hundred-and-fifteenth
hundred-and-fifth hundred-and-fiftieth hundred-and-fifty-fifth hundred-and-first
hundred-and-fortieth hundred-and-forty-fifth hundred-and-ninetieth hundred-and-seventieth
hundred-and-seventy-fifth hundred-and-sixtieth hundred-and-sixty-fifth hundred-and-tenth
hundred-and-thirtieth hundred-and-thirty-fifth hundred-and-twentieth hundred-and-twenty-fifth
hungarian hungry hunky-dory hunted hurried hurrying hurtful husbandly hush-hush hushed-up husky
huxleian huxleyan hyaline hyaloid hyaloplasmic hydrated hydraulic hydric hydrocephalic
hydrodynamic hydroelectric hydrographic hydrographical hydrokinetic hydrolyzable hydrometric
hydropathic hydrophilic hydrophobic hydrophytic hydroponic hydrostatic hydrous hydroxy hygienic
hygienical hygrophytic hygroscopic hymenal hymeneal hymenopterous hyoid hypaethral hyperactive
hyperbolic hyperboloidal hypercatalectic hypercritical hyperemic hyperfine hypermetropic hyperopic
hypersensitised hypersensitive hypersensitized hypertensive hyperthermal hypertonic hypertrophied
hypethral hypnagogic hypnogogic hypnoid hypnotic hypnotised hypnotized hypoactive hypochondriac
hypochondriacal hypocritical hypodermal hypodermic hypoglycaemic hypoglycemic hypognathous
hypophyseal hypophysectomised hypophysectomized hypophysial hypotensive hypothalamic hypothermic
hypothetic hypothetical hypotonic hypovolaemic hypovolemic hysteric hysterical iambic iatrogenic
ibsenian ic ice-clogged ice-cold ice-free icebound icelandic-speaking ichorous icky iconic
iconoclastic icosahedral ictal icteric icterogenic ictic icy ideal idealised idealistic idealized
ideational idempotent identical identifiable ideographic ideologic ideological idiographic
idiomatic idiomatical idiopathic idiosyncratic idiotic idle idolatrous idolised idolized idyllic
iffy igneous ignescent ignitable ignitible ignoble ignominious ignorant il iliac ill ill-advised
ill-affected ill-bred ill-chosen ill-conceived ill-considered ill-defined ill-dressed ill-equipped
ill-famed ill-fated ill-favored ill-favoured ill-fed ill-fitting ill-formed ill-gotten ill-humored
ill-humoured ill-judged ill-mannered ill-natured ill-omened ill-proportioned ill-scented
ill-shapen ill-smelling ill-sorted ill-starred ill-tempered ill-timed ill-treated ill-used
illative illegal illegible illegitimate illiberal illicit illimitable illiterate illogical
illuminating illusional illusionary illusive illusory illustrative illustrious ilx ilxx ilxxx
imaginable imaginary imaginative imbalanced imbecilic imbricated imitative immaculate immanent
immaterial immature immeasurable immediate immemorial immense immensurable imminent immiscible
immobile immoderate immodest immoral immortal immotile immovable immoveable immune immunised
immunized immunochemical immunocompetent immunocompromised immunodeficient immunogenic immunologic
immunological immunosuppressed immunosuppressive immunotherapeutic immutable impacted impaired
impalpable imparipinnate impartial impassable impassioned impassive impatient impeccable impeccant
impecunious impeded impeding impelled impellent impelling impendent impending impenetrable
impenitent imperative imperceptible imperfect imperfectible imperforate imperial imperialist
imperialistic imperious imperishable impermanent impermeable impermissible impersonal impertinent
imperturbable imperviable impervious impetiginous impetuous impious impish implacable implanted
implausible implemental implicated implicational implicative implicit implike impolite impolitic
imponderable important importunate imposing impossible impotent impoverished impracticable
impractical imprecise impregnable impressible impressionable impressionist impressionistic
impressive improbable impromptu improper improvable improved improvident improvised imprudent
impudent impugnable impuissant impulsive impure imputable imputrescible in-between in-bounds
in-chief in-person in-situ in-your-face inaccessible inaccurate inactive inadequate inadmissible
inadvertent inadvisable inaesthetic inalienable inalterable inane inanimate inapplicable
inapposite inappreciable inappropriate inapt inarguable inarticulate inartistic inattentive
inaudible inaugural inauspicious inauthentic inboard inborn inbound inbred inbuilt incalculable
incan incandescent incapable incapacitated incapacitating incarnate incased incautious incendiary
incensed inceptive incertain incessant incestuous inchoate inchoative incidental incipient incised
incisive incitive inclement inclined inclusive incognito incognizable incognizant incognoscible
incoherent incombustible incoming incommensurable incommensurate incommodious incommunicado
incommunicative incommutable incomparable incompatible incomplete incomprehensible incomprehensive
incompressible incomputable inconceivable inconclusive incongruent incongruous inconsequent
inconsequential inconsiderable inconsiderate inconsistent inconsolable inconspicuous inconstant
incontestable incontestible incontinent incontrovertible inconvenient inconvertible incorporated
incorporative incorporeal incorrect incorrigible incorrupt incorrupted incorruptible increased
increasing incredible incredulous incremental incriminating incriminatory inculpable inculpative
inculpatory incumbent incurable incurious incursive indebted indecent indecipherable indecisive
indecorous indefatigable indefeasible indefensible indefinable indefinite indehiscent indelible
indelicate indentured independent indescribable indestructible indeterminable indeterminate
indexical indexless indian indicative indicatory indictable indifferent indigenous indigent
indigestible indignant indirect indiscernible indiscreet indiscrete indiscriminate
indiscriminating indispensable indisposed indisputable indissoluble indistinct indistinguishable
individual individualised individualistic individualized indivisible indo-aryan indo-european
indo-germanic indocile indolent indomitable indoor indrawn indubitable inducive inductive
indulgent indusial industrial industrial-strength industrialised industrialized industrious
indwelling inebriated inedible ineffable ineffective ineffectual inefficacious inefficient
inelaborate inelastic inelegant ineligible ineluctable inept inequitable ineradicable inerrable
inerrant inert inertial inescapable inessential inestimable inevitable inexact inexcusable
inexhaustible inexorable inexpedient inexpensive inexperienced inexperient inexpert inexpiable
inexplicable inexplicit inexpressible inexpressive inexpugnable inexpungeable inexpungible
inextensible inexterminable inextinguishable inextirpable inextricable infallible infamous
infantile infatuated infeasible infected infectious infective infelicitous inferential inferior
infernal infertile infinite infinitesimal infinitival infirm inflamed inflammable inflammatory
inflatable inflated inflationary inflected inflectional inflexible inflowing influent influential
informal informational informative informatory infrahuman inframaxillary infrangible infrared
infrasonic infrequent infuriated infuriating ingenious ingenuous inglorious ingrained ingratiating
ingratiatory ingrowing ingrown inguinal inhabitable inhabited inharmonic inharmonious inherent
inheritable inhibited inhibitory inhomogeneous inhospitable inhuman inhumane inhumed inimical
inimitable iniquitous initial initiatory injectable injudicious injured injurious ink-black
ink-jet inky inky-black inlaid inland inmost innate inner innermost innocent innocuous
innovational innovative innoxious innumerable innumerate innumerous inodorous inoffensive
inoperable inoperative inopportune inordinate inorganic inpouring inquiring inquisitive
inquisitorial inquisitory insalubrious insane insanitary insatiable insatiate inscribed
inscriptive inscrutable insectan insecticidal insectivorous insecure insensate insensible
insensitive insentient inseparable inshore inside-out insidious insightful insignificant insincere
insinuating insipid insistent insolent insoluble insolvable insolvent insomniac insouciant
inspirational inspiratory inspiriting inst instantaneous instigative instinctive institutional
institutionalised institutionalized instructional instructive instrumental insubordinate
insubstantial insufferable insufficient insular insulting insuperable insupportable insurable
insurmountable insurrectional insurrectionary insusceptible intact intangible integral integrated
integrative integumental integumentary intellectual intelligent intelligible intemperate intended
intense intensifying intensional intensive intent intentional interactional interactive interbred
intercalary intercellular interchangeable interchurch intercollegiate interconnected
intercontinental intercostal intercrossed interdenominational interdepartmental interdependent
interdisciplinary interest-bearing interested interesting interfacial interfaith interfering
intergalactic interim interlaced interlacing interlineal interlinear interlinking interlobular
interlocking interlocutory intermediate intermeshed interminable intermittent intermolecular
intermural internal international internationalistic internecine interoceptive interoperable
interpersonal interplanetary interpretable interpretative interpretive interracial interred
interrelated interrogatory interscholastic interschool intersectant intersecting intersexual
interspecies interspecific interstate interstellar interstitial intertidal intertribal
intervertebral interwoven intestate intestinal intimal intimate intimidated intimidating
intolerable intolerant intoned intoxicated intoxicating intracellular intracerebral intracranial
intractable intracutaneous intradepartmental intradermal intradermic intragroup intralinguistic
intralobular intramolecular intramural intramuscular intransigent intransitive intrapulmonary
intrasentential intraspecies intraspecific intrastate intrauterine intravenous intraventricular
intrepid intricate intriguing intrinsic intrinsical introductory introjected introspective
introuvable introversive introverted introvertish introvertive intruding intrusive intuitionist
intuitive intumescent inundated inured inutile invalidated invalidating invaluable invariable
invariant invasive inventive inverse invertebrate inverted invertible investigative investigatory
inveterate invidious invigorated invigorating invincible inviolable inviolate invisible
invitational invitatory inviting involucrate involuntary involute involved invulnerable inward
inward-developing inward-moving inwrought iodinated iodinating iodised iodized ionic ionised
ionized ipsilateral iraki iraqi irascible irate ireful irenic iridaceous iridescent iridic irish
iritic irksome iron-gray iron-grey ironclad ironed ironic ironical ironlike ironshod irrational
irreclaimable irreconcilable irrecoverable irredeemable irreducible irrefutable irregular
irrelevant irreligious irremediable irremovable irreparable irreplaceable irrepressible
irreproachable irreproducible irresistible irresolute irresponsible irretrievable irreverent
irreversible irrevocable irrevokable irritable irritating irritative irruptive ischaemic ischemic
isentropic islamic ismaili isobilateral isochronal isochronous isoclinal isoclinic isocyclic
isogonic isolable isolated isolationist isolationistic isomeric isometric isometrical isomorphic
isomorphous isopteran isosceles isosmotic isothermal isothermic isotonic isotopic isotropic
isotropous isthmian italian italian-speaking itchy item-by-item iterative itinerant itsy-bitsy
itty-bitty ivied ivy-covered ixc ixl jacksonian jacobean jacobinic jacobinical jade-green jaded
jagged jaggy jailed jain jainist jam-packed jamesian jammed jangling jangly janus-faced japanese
japanese-speaking jarring jaundiced jaunty javan jawed jawless jazzy jealous jeffersonian jejune
jelled jellied jellylike jerkwater jerky jerry-built jesting jesuitic jesuitical jet-black
jet-propelled jetting jeweled jewelled jewish jewish-orthodox jiggered jihadi jilted jingling
jingly jingoistic jinxed jittering jittery jobless jocose jocular jocund joint joking jolly jolted
jolting jolty jordanian journalistic jovial jovian jowly joyful joyless joyous jubilant judaic
judaical judeo-christian judgmental judicable judicial judicious juiceless juicy julian jumbled
jumbo jumentous jumped-up jumpy jungian jungly junior junior-grade junoesque jural jurassic
juridic juridical jurisdictional jurisprudential juristic jury-rigged justifiable justificative
justificatory jutting juvenile juxtaposed kabbalistic kafkaesque kaleidoscopic kaleidoscopical
kampuchean kannada-speaking kantian kaput karyokinetic katabatic katabolic katari katharobic
kayoed kazakhstani kechuan keel-shaped keeled keen keen-eyed keen-sighted kempt kenyan keyed
keyless keynesian khaki kid-glove kidney-shaped killable kiln-dried kinaesthetic kind-hearted
kindhearted kindled kindly kindred kinesthetic kinetic king-size king-sized kinglike kingly kinky
kiplingesque kitschy kittenish kitty-corner kitty-cornered kiwi-sized knackered knavish knee-deep
knee-length knifelike knightly knitted knobbed knobbly knobby knock-down knock-down-and-drag-out
knock-kneed knockabout knockdown knockdown-dragout knocked-out knotted knotty knowable
knowledgeable kokka kookie kooky koranic korean kosher kurdish kuwaiti kyphotic kyrgyzstani
l-shaped la-di-da labeled labial labiate labile labor-intensive labored laborious laborsaving
labour-intensive laboured labouring laboursaving labyrinthian labyrinthine laced lacelike
lacerated lacertilian lachrymal lachrymatory lachrymose laciniate lackadaisical lacking lackluster
lacklustre laconic lacrimal lacrimatory lactating lacteal lactic lactogenic lacustrine lacy
ladder-proof laden ladened ladylike laic laid laid-back laid-off laissez-faire lamarckian lambent
lamblike lame lamellibranch lamentable lamented lamenting laminal laminar lamplit lanate
lancastrian lance-shaped lancelike lanceolate lancet-shaped lancinate lancinating landless
landlocked landlubberly landscaped languid languorous laniary lank lanky lantern-jawed lao laotian
lap-jointed lap-strake lap-straked lap-streak lap-streaked lapidarian lapsed laputan larboard
large large-cap large-capitalisation large-capitalization large-grained large-headed large-hearted
large-leafed large-leaved large-minded large-mouthed large-scale larger larger-than-life larghetto
larghissimo largish larval laryngeal laryngopharyngeal lascivious lash-like lashing last
last-ditch last-minute last-place lasting late late-blooming late-flowering late-ripening
late-spring-blooming lateen lateen-rigged latent lateral latest lathery latin-american latinate
latino latish latitudinal latitudinarian latter latter-day latticed latticelike laudable laudatory
laughable laureate laureled laurelled lavender lavender-pink lavender-tinged lavish law-abiding
lawful lawfully-begotten lawless lax laxative layered lazy lead-colored lead-coloured lead-free
leaden leadless leaf-like leafed leafless leaflike leafy leafy-stemmed leakproof leaky leal
learned leased leather-leafed leather-leaved leathered leatherlike leathery lebanese lecherous
leechlike leering leery left-eyed left-hand left-handed left-of-center left-slanting left-wing
leftish leftist leftmost leftover legal legato legendary legged leggy legible legislative
legitimate legless leglike leguminous leibnitzian leibnizian leisured lemon-scented lemonlike
lemony lendable lengthened lengthways lengthy lenient lenitive lenten lentic lenticular lentiform
lentiginose lentiginous lentissimo lento leonardesque leonine lepidote leprose leprous leptorhine
leptorrhine leptorrhinian leptorrhinic leptosporangiate less-traveled lessened lesser lethal
lethargic letter-perfect lettered levantine level-headed levelheaded levitical levorotary
levorotatory lewd lexical lexicalised lexicalized lexicographic lexicographical lexicostatistic
liable libellous libelous liberal liberalistic liberated liberian libidinal libidinous libyan
licenced licensed licentious licit lidded lidless liechtensteiner lienal life-and-death
life-giving life-or-death life-size life-sized life-support life-sustaining life-threatening
lifeless lifelike lifelong lifesize light-armed light-blue light-boned light-colored light-duty
light-fingered light-footed light-green light-haired light-handed light-headed light-hearted
light-minded light-sensitive light-tight lighted lighter-than-air lightheaded lighthearted
lighting-up lightless lightly-armed lightproof lightsome lightweight ligneous likable like-minded
likeable likely lilac-blue lilac-colored lilac-pink lilac-purple liliaceous lilliputian lilting
lily-livered lily-white limacine limacoid limbed limber limbic limbless limited limiting limitless
limnological limp limpid lincolnesque lincolnian lineal linear lined linelike lingual linguistic
lingulate linnaean linnean lionhearted lip-shaped lipless liplike lipophilic lipotropic lipped
liquefiable liquefied liquescent liquid liquid-fueled liquifiable liquified lissom lissome
listless lit lite literal literary literate lithe lithe-bodied lithesome lithic lithographic
lithomantic lithophytic litigious littered little little-known littler littoral liturgical livable
live-bearing liveable liveborn livelong lively liver-colored liveried liverish liverpudlian livid
livonian-speaking load-bearing loaded loamless loamy loath loathly loathsome lobar lobate lobated
lobed lobeliaceous lobster-backed lobular local localised localized located locker-room loco
locomotive locomotor lofty logarithmic loggerheaded logical logistic logistical logogrammatic
logographic logy lone lonely lonesome long long-acting long-ago long-armed long-bodied
long-branched long-chain long-dated long-distance long-faced long-familiar long-haired
long-handled long-headed long-jawed long-lasting long-legged long-life long-lived long-play
long-playing long-range long-run long-shanked long-snouted long-spurred long-stalked long-standing
long-staple long-suffering long-term long-time long-wearing long-winded long-wool long-wooled
longanimous longed-for longhand longish longitudinal longsighted longstanding longtime look-alike
loony loopy loose loose-fitting loose-jointed loose-jowled looseleaf looted lop-eared lopsided
loquacious lordless lordly lordotic lossless lossy loth lotic louche loud loud-mouthed loud-voiced
lousy loutish louvered lovable loveable loveless lovelorn lovely loverlike loverly lovesick
lovesome low low-altitude low-backed low-beam low-budget low-cal low-ceilinged low-class low-cost
low-cut low-density low-down low-grade low-growing low-interest low-key low-keyed low-level
low-lying low-necked low-pitched low-powered low-pressure low-priced low-resolution low-rise
low-set low-spirited low-sudsing low-tech low-tension low-toned low-voltage lowborn lowbred
lowbrow lowbrowed lower-class lower-middle-class lower-ranking lowercase lowered lowermost lowest
lowly lowset loyal lubberly lubricated lubricious lucent lucid lucifugal lucifugous luckless lucky
lucrative luculent lucullan ludic ludicrous lugubrious lukewarm lumbar lumbering lumbosacral
luminescent luminous lumpen lumpish lumpy lunar lunate lunatic lung-like lunisolar lupine lurid
luscious lush lusitanian lusterless lustful lustreless lustrous lusty luteal lutheran luxe
luxembourgian luxemburger luxuriant luxurious lymphatic lymphoblast-like lymphocytic lymphoid
lynx-eyed lyonnaise lyophilised lyophilized lyrate lyre-shaped lyrical lysogenic macabre macaronic
macerative machiavellian machine-accessible machine-controlled machine-driven machine-made
machinelike macho macrencephalic macrencephalous macro macrobiotic macrocephalic macrocephalous
macrocosmic macroeconomic macromolecular macroscopic macroscopical maculate mad madagascan madcap
maddened maddening made-to-order made-up maggoty magic magical magisterial magnanimous magnetic
magnetised magnetized magnificent magnified magniloquent mahogany-red maidenlike maidenly
mail-cheeked mail-clad main mainstreamed maintainable majestic major majuscular majuscule
makeshift maladaptive maladjusted maladjustive maladroit malapropos malarial malawian malayan
malayo-polynesian malcontent male maledict malefic maleficent malevolent malformed malfunctioning
malian malicious malign malignant malleable malnourished malodorous malodourous malposed malted
malthusian maltreated mammalian mammary mammoth man-made man-portable man-sized manageable
managerial manchurian mancunian mandatory mandibular mandibulate mandibulofacial maneuverable
manful mangey mangled mangy maniacal manic manichaean manichean manichee maniclike manipulable
manipulative manky manlike manly manned mannered mannerly mannish manoeuvrable manorial manque
mansard mantic mantled manufactured many many-chambered many-lobed many-sided maoist maple-like
maplelike marauding marbled marbleised marbleized marginal marian marine marital maritime marked
marked-up marketable markovian marly marmoreal marmorean maroc maroon-purple maroon-spotted
marooned marriageable married marshy marsupial martial martian marvellous marvelous marxist
marxist-leninist masculine masked masochistic masonic masoretic mass-produced mass-spectrometric
massive masted masterful masterless masterly mastoid mastoidal matching matchless mated mateless
materialistic maternal maternalistic matey mathematical matriarchal matriarchic matricentric
matrilineal matrilinear matrimonial matronly matt matted matter-of-course matter-of-fact
maturational mature matured matutinal maudlin mauritanian mauritian mauve mauve-blue mauve-pink
mawkish maxi maxillary maxillodental maxillofacial maxillomandibular maximal maximising maximizing
maximum mayoral mazed mazy meager meagerly meagre mealy mealy-mouthed mealymouthed meandering
meaningful meaningless meanspirited measly measurable measureless meat-eating meatless meaty
mechanical mechanised mechanistic mechanized mecopterous meddlesome meddling mediaeval medial
median mediated mediatorial mediatory medical medicative medicinal medicolegal medieval mediocre
meditative medium-dry medium-large medium-size medium-sized medullary medullated medusoid meek
megakaryocytic megalithic megaloblastic megalomaniacal megalomanic megascopic meiotic melancholic
melancholy melanesian meliorative mellifluous mellisonant mellow mellowed melodic melodious
melodramatic meltable membered memberless membrane-forming membranous memorable menacing
mendacious mendelian menial meningeal menopausal mensal menstrual mensurable mensural mental
mentholated mephistophelean mephistophelian mephitic mercantile mercerised mercerized merchantable
merciful merciless mercurial mercuric mercurous mercury-contaminated mere meretricious meridian
meridional meritable meritless meritocratic meritorious merry mesenteric meshed meshuga meshugga
meshugge meshuggeneh meshuggener mesial mesic mesmeric mesmerised mesmerized mesmerizing
mesoamerican mesoblastic mesodermal mesolithic mesomorphic mesonic mesophytic mesozoic messianic
messy metabolic metabolous metacarpal metacentric metagrabolised metagrabolized metagrobolised
metagrobolized metal-colored metal-coloured metal-cutting metal-looking metallic metallic-colored
metallic-coloured metallic-looking metallike metalloid metallurgic metallurgical metameric
metamorphic metamorphous metaphoric metaphorical metaphysical metastable metastatic metatarsal
meteoric meteoritic meteoritical meteorologic meteorological methodical methodist methodological
methylated meticulous metonymic metonymical metric metrical metrological metropolitan mettlesome
miasmal miasmic micaceous michelangelesque micro microbial microbic microcephalic microcephalous
microcosmic microcrystalline microeconomic microelectronic micrometeoric micrometeoritic
micropylar microscopic microscopical microsomal mid mid-atlantic middle middle-aged middle-class
middle-level middle-of-the-road middlemost midget midmost midway midweekly midwestern miffed
mighty migrant migrational migratory milanese milch mild mild-mannered mild-tasting militant
militarised militaristic militarized military milk-sick milk-white milkless milklike milky milled
millenarian millenary millennial millennian million mimetic minacious minatory mincing
mind-altering mind-bending mind-blowing mind-boggling mind-expanding minded mindful mindless mined
mingy mini minimal minimalist minimized minimum miniscule ministerial ministrant minoan minor
mint-scented minty minus minuscular minuscule miotic miraculous mired mirky mirrorlike mirthful
mirthless miry misanthropic misanthropical misappropriated misbegot misbegotten misbranded
miscellaneous mischievous miscible miserable miserly misfortunate misguided mishnaic mislabeled
mislaid misleading mismatched mismated misogynic misogynistic misogynous misplaced misrelated
misrepresented misshapen missing missional mistakable mistaken mistreated mistrustful misty
misty-eyed misunderstood misused mithraic mithraistic mitigable mitigated mitigative mitigatory
mitotic mitral mixable mixed mixed-up mnemonic mnemotechnic mnemotechnical moated mobbish mobile
moblike mocking mod modal modeled moderate moderate-size moderate-sized moderating moderato modern
modern-day moderne modernised modernistic modest modifiable modified modish modular modulated
mohammedan moist molal molar moldable moldovan moldy molecular molten momentaneous momentary
momentous monacan monandrous monarchal monarchic monarchical monastic monastical monatomic
monaural monecious monegasque moneran monestrous monetary moneyed moneyless mongol mongolian
mongoloid monied monistic monitory monkish mono monoatomic monocarboxylic monocarpic monochromatic
monochromic monochromous monocled monoclinal monoclinic monoclinous monoclonal monocotyledonous
monodic monodical monoecious monoestrous monogamous monogenic monogynic monogynous monoicous
monolingual monolithic monomaniacal monometallic monomorphemic mononuclear mononucleate monophonic
monophysite monophysitic monoploid monopolistic monopteral monosemous monosyllabic monotheistic
monotone monotonic monotonous monotypic monounsaturated monovalent monovular monozygotic monstrous
montane monthlong montserratian monumental moody moon-faced moon-round moon-splashed moonless
moonlike moonlit moonstruck moony moorish moot mop-headed moraceous moral moralistic moravian
morbid morbific morbilliform mordacious mordant moresque morganatic moribund moroccan moronic
morose morphemic morphologic morphological morphophonemic mortal mortgaged mortified mortifying
mortuary moslem moss-grown mosstone mossy most-favored-nation most-valuable moth-eaten
moth-resistant mother-naked motherless motherlike motherly mothproof mothy motile motional
motionless motivated motivating motivational motivative motiveless motor-assisted motored motorial
motorised motorized motorless mottled mouldy mountainous mounted mournful mouse-colored
mouse-eared mouse-sized mouselike mousey mousy mouth-watering mouthless mouthlike movable moveable
mown mozambican mozartean mozartian much muciferous mucilaginous mucinoid mucinous mucky
mucocutaneous mucoid mucoidal mucopurulent mucosal mucose mucous mud-beplastered mud-brick muddied
muddled muddleheaded muddy muffled muggy muhammadan mulish mullioned multi-color multi-colored
multi-colour multi-coloured multi-ethnic multi-seeded multi-stemmed multi-valued multicellular
multicolor multicolored multicolour multicoloured multicultural multidimensional multiethnic
multifaceted multifactorial multifarious multiform multilane multilateral multilevel multilingual
multinational multinomial multinucleate multiparous multipartite multiphase multiple
multiple-choice multiplex multiplicative multipotent multipurpose multiracial multistorey
multistoried multistory multitudinous multivalent multivariate mum mummy-brown mundane municipal
munificent mural murdered murderous murine murky murmurous muscle-bound muscular musculoskeletal
mushy musical musicological musk-scented musky musky-scented muslim mussy mustached mustachioed
musty mutable mutafacient mutagenic mutational mutative mute muted mutilated mutinous mutual
mutualist muzzle-loading muzzy myalgic mycenaean myelic myelinated myelinic myeloid myocardial
myoid myopathic myopic myotic myotonic myriad myrmecophagous myrmecophilous myrmecophytic
mysophobic mysterious mystic mystical mystified mystifying mythic mythical mythologic mythological
n-th nacreous nagging naiant naif nail-biting naive naked naked-muzzled naked-tailed namby-pamby
nameless namibian nanocephalic napoleonic napped napping nappy narcissistic narcotic narcotised
narcotising narcotized narcotizing narial narrow narrow-bodied narrow-minded narrow-mouthed
narrowed nary nasal nascent nasopharyngeal nasty natal national nationalistic nationwide native
native-born nativist nativistic natriuretic natty natural naturalised naturalistic naturalized
naturistic naughty nauruan nauseated nauseating nauseous nautical naval navicular navigable
navigational nazarene nazi neandertal neanderthal neanderthalian neapolitan near near-blind nearby
nearsighted neat nebular nebulose nebulous necessary necessitous neck-deep necked neckless
necklike necromantic necromantical necrotic nectar-rich nectariferous nectarous nee needed needful
needle-shaped needlelike needless needy nefarious negative neglected neglectful negligent
negligible negotiable neighboring neighborly neighbourly neither neo neo-darwinian neo-lamarckian
neoclassic neoclassical neoclassicist neoclassicistic neocortical neoliberal neolithic neonatal
neoplastic neotenic neotenous nepalese nephritic nephrotoxic neritic nerve-racking nerve-wracking
nerveless nervous nervy nescient nestorian net nether nethermost netlike nett netted nettled
nettlesome networklike neural neuralgic neurasthenic neuroanatomic neuroanatomical neurobiological
neuroendocrine neurogenic neuroglial neurologic neurological neuromatous neuromotor neuromuscular
neuronal neuronic neurophysiological neuropsychiatric neuropsychological neurotic neurotoxic
neurotropic neutered neutral neutral-colored neutral-coloured neutralised neutralized never-ending
never-say-die new new-fangled new-made new-mown new-sprung newborn newfangled newfound newsless
newsworthy newsy newtonian next next-to-last nibbed nicaean nicaraguan nice nicene nickel-and-dime
nidicolous nidifugous niffy nifty nigerian nigerien niggardly niggling nigh nighted nightlong
nightly nightmarish nihilistic nilotic nilpotent nimble nimble-fingered niminy-piminy nine
nine-fold nine-membered nine-sided ninefold ninepenny nineteen nineteenth ninetieth ninety
ninety-eight ninety-fifth ninety-five ninety-four ninety-nine ninety-one ninety-seven ninety-six
ninety-three ninety-two ninth nipping nipponese nippy nisi nitid nitric nitrogen-bearing
nitrogen-fixing nitrogenous nitrous nitwitted no no-account no-count no-frills no-go no-good
no-hit no-nonsense no-win noachian noble noble-minded nocent nociceptive noctilucent nocturnal
nodular nodulated noduled nodulose noetic noiseless noisome noisy nomadic nominal nominalistic
nominative nomothetic non-aromatic non-automatic non-buoyant non-conducting non-elective
non-finite non-invertible non-living non-metric non-miscible non-negotiable non-paying
non-poisonous non-profit-making non-resinous non-resiny non-slave non-u non-water-soluble non-zero
nonabsorbent nonabsorptive nonadaptive nonaddictive nonadhesive nonadjacent nonadsorbent
nonadsorptive nonaged nonagenarian nonaggressive nonalcoholic nonaligned nonappointive
nonarbitrable nonarbitrary nonarboreal nonassertive nonassociative nonastringent nonautonomous
nonbearing nonbelligerent noncaloric noncarbonated noncausal noncausative noncellular nonchalant
nonchristian nonchurchgoing noncivilised noncivilized nonclassical noncollapsable noncollapsible
noncolumned noncombatant noncombinative noncombining noncombustible noncommercial noncommissioned
noncommittal noncommunicable noncompetitive noncompliant noncomprehensive nonconcentric
nonconducting nonconductive nonconforming nonconscious noncontagious noncontentious noncontinuous
noncontroversial nonconvergent noncritical noncrucial noncrystalline noncurrent noncyclic
noncyclical nondeductible nondenominational nondescript nondigestible nondisposable nonechoic
noneffervescent nonelected nonelective nonenterprising nonenzymatic nonequivalent nonessential
nonexempt nonexistent nonexplorative nonexploratory nonexplosive nonextant nonextensile nonfat
nonfatal nonfictional nonfigurative nonfinancial nonfinite nonfissile nonfissionable nonflammable
nonflavored nonflavoured nonflowering nonfunctional nonglutinous nongranular nongregarious
nonhairy nonharmonic nonhereditary nonheritable nonhierarchic nonhierarchical nonhuman
nonimitative nonimmune nonindulgent nonindustrial noninfectious noninflammatory noninheritable
noninstitutional noninstitutionalised noninstitutionalized nonintegrated nonintellectual
noninterchangeable nonintersecting noninvasive nonionic nonionised nonionized nonjudgmental
nonkosher nonleaded nonlegal nonlethal nonlexical nonlinear nonlinguistic nonliteral nonliterary
nonliterate nonliving nonmagnetic nonmandatory nonmaterial nonmeaningful nonmechanical
nonmechanistic nonmedicinal nonmetal nonmetallic nonmetamorphic nonmigratory nonmilitary nonmodern
nonmonotonic nonmotile nonmoving nonmusical nonnative nonnatural nonnegative nonnomadic
nonnormative nonobjective nonobligatory nonobservant nonopening nonoperational nonoscillatory
nonparallel nonparametric nonparasitic nonparticulate nonpartisan nonpartizan nonpasserine
nonperiodic nonpersonal nonphotosynthetic nonphysical nonplused nonplussed nonpoisonous nonpolar
nonpolitical nonporous nonpregnant nonprehensile nonprescription nonproductive nonprofessional
nonprofit nonprognosticative nonprogressive nonproprietary nonprotractile nonpsychoactive
nonpublic nonpurulent nonracial nonracist nonradioactive nonrandom nonrational nonreciprocal
nonreciprocating nonrecreational nonreflecting nonreflective nonrenewable nonrepetitive
nonrepresentational nonrepresentative nonresident nonresidential nonresilient nonresinous
nonresiny nonresistant nonresonant nonrestrictive nonreticulate nonretractable nonretractile
nonreturnable nonreversible nonrhythmic nonrigid nonruminant nonsectarian nonsegmental
nonsegregated nonsensical nonsensitive nonsexual nonsignificant nonskid nonslip nonslippery
nonsocial nonsovereign nonspatial nonspeaking nonspecific nonspherical nonstandard nonsteroidal
nonstick nonstop nonstructural nonsubjective nonsubmergible nonsubmersible nonsuppurative
nonsurgical nonsweet nonsyllabic nonsymbiotic nonsynchronous nonsynthetic nontaxable nontechnical
nontelescopic nontelescoping nonterritorial nonthermal nontoxic nontraditional nontransferable
nontranslational nontransmissible nonturbulent nonuniform nonunion nonunionised nonunionized
nonuple nonvenomous nonverbal nonviable nonviolent nonviscid nonvisual nonvolatile
nonvolatilisable nonvolatilizable nonvoluntary nonwashable nonwoody nordic normal norman normative
normotensive norse north-central north-polar northbound northeasterly northeastern northerly
northern northernmost northmost northwesterly northwestern nosed noseless nosey nosocomial
nosohusial nostalgic nosy notable notched noteworthy noticeable notifiable notional notorious
nourished nouveau-riche noxious nth nubbly nubby nubile nuclear nucleated nude nugatory null
nullified numb numberless numbing numerable numeral numeric numerical numerological numerous
numidian numinous nuptial nurtural nurturant nut-bearing nutbrown nutlike nutmeg-shaped nutrient
nutritional nutritionary nutritious nutritive nuts nutty nymphomaniacal oafish oaken oaten
obdurate obedient obese objectionable oblanceolate oblate obligated obligational obligatory
obliged oblique oblique-angled obliterable obliterated oblivious oblong obnoxious obovate obscene
obscure obsequious observable observant observational observed obsessed obsessional obsessive
obsessive-compulsive obsolescent obsolete obstetric obstetrical obstinate obstreperous obstructive
obtainable obtrusive obtuse obviating obvious occasional occipital occluded occlusive occupational
occupied occurrent oceangoing oceanic ocellated octagonal octal octangular octogenarian
octosyllabic octuple ocular odd odd-job odd-pinnate oddish odds-on odious odoriferous odorless
odorous odourless oecumenic oecumenical off-and-on off-base off-center off-centered off-color
off-colour off-guard off-key off-limits off-line off-putting off-site off-street off-the-cuff
off-the-peg off-the-rack off-the-shelf off-the-shoulder off-the-wall off-white offbeat offenceless
offended offending offenseless offensive offhand offhanded officious offish offsides ohmic
oil-bearing oil-fired oil-soluble oiled oily okay old old-fashioned old-hat old-line old-maidish
old-time old-womanish old-world olden older oldish oldline oleaceous oleaginous oleophilic
oleophobic olfactive olfactory oligarchic oligarchical olive olive-brown olive-colored
olive-coloured olive-drab olive-gray olive-grey olive-like olive-sized olivelike olympian olympic
omani ominous omissible omissive omnidirectional omnifarious omnipotent omnipresent omniscient
omnivorous on-going on-key on-line on-site on-street on-the-job on-the-scene on-the-spot oncologic
oncological oncoming one one-armed one-celled one-dimensional one-eared one-eyed one-handed
one-horse one-humped one-man one-member one-on-one one-party one-person one-piece one-seed
one-seeded one-sided one-time one-to-one one-way one-winged one-woman one-year one-year-old
oneiric onerous onetime ongoing online onomastic onomatopoeic onomatopoeical onomatopoetic onshore
onside onstage ontogenetic ontological onymous oozing oozy opalescent opaline opaque open open-air
open-and-shut open-chain open-collared open-ended open-eyed open-hearth open-minded open-plan
open-source opencast opencut openhanded openhearted openmouthed operable operant operatic
operational operationalist operative operculate operculated operose ophthalmic opinionated
opinionative opisthognathous opportune opportunist opportunistic opposable opposing opposite
oppositive oppressed oppressive opprobrious optative optic optical optimal optimistic optimum
optional opulent oracular oral orange orange-brown orange-colored orange-coloured orange-flowered
orange-hued orange-red orange-sized orangish orangish-red oratorical orb-weaving orbicular
orbiculate orbital orbitual orchestral orchestrated ordained ordered orderly ordinal ordinary
organic organicistic organisational organised organismal organismic organizational organized
orgiastic oriental orientated orientating oriented original originative ornamental ornate ornery
ornithological oropharyngeal orotund orphaned orphic orthodontic orthodox orthogonal orthographic
orthomolecular orthopaedic orthopedic orthopedical orthoptic orthostatic orthotropous orwellian
oscan-speaking oscillating oscillatory oscine oscitant osmotic osseous ossicular ossiculate
ossiferous ossified osteal ostensible ostensive ostentatious otc other otherworldly otic otiose
ototoxic out out-and-out out-of-bounds out-of-date out-of-door out-of-pocket out-of-school
out-of-the-way out-of-town outback outbound outbred outcaste outclassed outdated outdoor outdoorsy
outer outermost outfitted outflowing outgoing outlandish outlawed outlined outlying outmoded
outmost outraged outrageous outre outrigged outside outsize outsized outspoken outspread
outstanding outstretched outward outward-bound outward-developing outward-moving oval oval-bodied
oval-fruited oval-shaped ovarian ovate oven-ready oven-shaped over over-embellished
over-the-counter over-the-hill over-the-top overabundant overactive overage overaged overall
overambitious overanxious overarm overawed overbearing overblown overbold overburdened overbusy
overcareful overcautious overconfident overcredulous overcritical overcurious overdelicate
overdone overdressed overdue overeager overemotional overenthusiastic overexcited overfamiliar
overfed overflowing overfond overfull overgenerous overgreedy overgrown overhand overhanded
overhasty overheated overindulgent overjealous overjoyed overladen overland overlarge overloaded
overlooked overlying overmodest overnice overnight overpowering overpriced overprotective
overproud overrefined overriding overripe oversea overseas oversensitive overserious oversewn
oversexed overshot oversize oversized oversolicitous overstated overstrung overstuffed
oversubscribed oversuspicious overt overturned overvaliant overweening overweight overwhelming
overwrought overzealous oviform ovine oviparous ovoid ovoviviparous ovular owing owlish own
owner-occupied ownerless ox-eyed oxalic oxford-gray oxford-grey oxidative oxidised oxidizable
oxidized oxonian pachydermal pachydermatous pachydermic pachydermous pacifist pacifistic packable
packaged packed padded paddle-shaped paederastic paediatric paid-up pain-free pained painful
painless painstaking paintable painted painterly paired pakistani palaeolithic palaeontological
palatable palatal palatalised palatalized palatial palatine palatoglossal pale pale-colored
pale-faced pale-hued paleoanthropological paleocortical paleolithic paleontological paleozoic
palestinian palingenetic palish palladian palliative pallid pally palm-shaped palmar palmate
palmately-lobed palmatifid palmlike palmy palpable palpatory palpebrate palpitant palpitating
palsied palsy-walsy paltry pampering pan-hellenic panamanian pancake-like pancake-style pancreatic
pandemic pandurate panduriform panegyric panegyrical paneled panhellenic panic-stricken
panic-struck panicked panicky panicled paniculate panoplied panoptic panoptical panoramic
pantalooned pantheist pantheistic pantropic pantropical papal paperbacked paperlike papery
papillary papillate papilliform papillose papist papistic papistical pappose parabolic parabolical
paraboloidal paradigmatic paradisaic paradisaical paradisal paradisiac paradisiacal paradoxical
paraguayan parallel paralytic paralytical paralyzed paramagnetic paramedical parametric
paramilitary paramount paranasal paranoid paranormal paraphrastic paraplegic parapsychological
parasitic parasitical parasiticidal parasympathetic parasympathomimetic parched pardonable
parental parented parenteral parenthetic parenthetical parentless pareve parheliacal parhelic
parietal paripinnate parisian parked parky parliamentary parlous parochial paroicous parotid
parous paroxysmal parrotlike parsimonious part-time parted parthenogenetic partial partible
participatory participial particolored particoloured particular particularised particularistic
particularized particulate partitive parturient party-spirited parve parvenu parvenue paschal
passable passant passe passee passerine passionate passionless passive pasted pastel
pastel-colored pastelike pasteurian pasteurised pasteurized pastoral pasty patched patchy patellar
patelliform patented paternal paternalistic pathetic pathless pathogenic pathologic pathological
patriarchal patriarchic patricentric patrician patrilineal patrilinear patrimonial patriotic
patristic patristical patronised patronising patronizing patronless patronymic pauline paunchy
paved pavlovian pawky payable pea-green peace-loving peaceable peaceful peacekeeping peach-colored
peachy peachy-colored peachy-coloured peacock-blue peaked peaky pear-shaped pearlescent pearly
pearly-white peaty pebble-grained pebbly peccable peccant peckish pectic pectinate pectineal
peculiar pecuniary pedagogic pedagogical pedantic pedate pederastic pedestrian pediatric pedigreed
pedunculate peeled peerless peeved peevish pegged-down pejorative pelagic pelecypod pelecypodous
pell-mell pellucid peloponnesian peltate pelvic pemphigous penal penciled pencilled pending
pendulous penetrable penetrating penetrative penial penicillin-resistant penile peninsular
penitent penitential penitentiary pennate penniless penny-pinching penny-wise pensionable pensive
pent pent-up pentagonal pentamerous pentangular pentasyllabic pentatonic pentavalent pentecostal
penultimate penumbral penurious peopled peppery peppy peptic perambulating perceivable perceptible
perceptive perceptual percipient percussive percutaneous perdurable peregrine peremptory perennial
perfect perfectible perfervid perfidious perfoliate perforated perfumed perfunctory perianal
pericardiac pericardial perigonal perilous perinasal perinatal perineal periodic periodontal
periodontic peripatetic peripheral periphrastic peripteral perirhinal perishable peristylar
perithelial peritoneal peritrichous periwigged perky permanent permanent-press permeable permeant
permeating permeative permed permissible permissive permutable pernicious pernickety peroneal
perpendicular perpetual perplexed perplexing persevering persistent persnickety person-to-person
personable personal personalised personalized perspicacious perspicuous persuadable persuasible
persuasive pert pertinacious pertinent perturbed perturbing peruked peruvian pervasive perverse
perversive perverted pervious pesky pessimal pessimistic pessimum pestered pestering pestiferous
pestilent pestilential petal-like petaled petalled petalless petallike petaloid petalous petite
petitionary petrifying petrous petticoated pettish petty petulant phagocytic phalangeal phallic
phantasmagoric phantasmagorical phantasmal pharaonic pharisaic pharisaical pharmaceutic
pharmaceutical pharmacologic pharmacological pharyngeal phenomenal phenotypic phenotypical
philanthropic philatelic philatelical philharmonic philhellene philhellenic philippine philistine
philological philosophic philosophical phlegmatic phlegmatical phlegmy phobic phocine phonemic
phonetic phoney phonic phonogramic phonologic phonological phony phosphorescent phosphoric
phosphorous photic photochemical photoconductive photoelectric photoelectrical photoemissive
photogenic photographic photomechanical photometric photometrical photosensitive photosynthetic
photovoltaic phrasal phreatic phrenetic phrenic phrenological phyletic phylliform phyllodial
phylogenetic physical physicochemical physiologic physiological physiotherapeutic phytophagic
phytophagous phytophilous piagetian pianistic picaresque picayune picky pictographic pictorial
pictural pictured picturesque piddling pie-eyed piebald piecemeal pied piercing pietistic
pietistical piezoelectric piffling pig-sized pigeon-breasted pigeon-toed piggish piggy pigheaded
pilar pilary pillaged pillar-shaped pillared pilose pilosebaceous pilotless pilous pimpled pimply
pinchbeck pinched pineal pinioned pink pink-collar pink-lavender pink-orange pink-purple pink-red
pink-slipped pink-tinged pink-tipped pinkish pinkish-lavender pinkish-orange pinkish-purple
pinkish-white pinnate pinnate-leafed pinnate-leaved pinnated pinnatifid pinnatisect pinstriped
pint-size pint-sized pinwheel-shaped pious piquant piratical piscatorial piscatory piscine
piscivorous pissed pistillate pitch-black pitch-dark pitched pitcher-shaped pitchy piteous pithy
pitiable pitiful pitiless pitted pivotal pixilated placable placating placative placatory
placeable placental placid placoid plagiarised plagiaristic plagiarized plagioclastic plaguey
plaguy plain plain-woven plainspoken plaintive planar planate plane-polarized planetal planetary
plangent planktonic planless planned planoconcave planoconvex planographic plant-eating plantal
plantar plantigrade plastered plastic platelike platinum-blonde platitudinal platitudinous
platonic platonistic platyrhine platyrhinian platyrrhine platyrrhinian platyrrhinic plausible
plausive playable playful pleasant pleasant-smelling pleasant-tasting pleased pleasing pleasurable
plebeian plenary plenteous plentiful pleochroic pleomorphic pleonastic plethoric pleural
pleurocarpous pliable pliant ploughed plucked plucky plugged plumaged plumate plumbable
plumbaginaceous plumbic plumbous plume-tipped plumed plumelike plumlike plummy plumose plump
plumping plumy plundered pluperfect plural pluralistic plus plush plush-like plushy plutocratic
plutocratical plutonian plutonic pneumatic pneumococcal pneumogastric pneumonic po-faced poached
pocked pocket-size pocket-sized pocketable pockmarked podgy podlike poetic poetical poignant
poikilothermic poikilothermous point-blank point-of-sale pointed-toe pointillist pointillistic
pointless pointy-toed poised poisonous poker-faced pokey poky polar polarographic pole-handled
polemical polemoniaceous policy-making polished polite politic political polluted pollyannaish
poltroon polyandrous polyatomic polychromatic polychromic polycrystalline polydactyl polydactylous
polyestrous polygamous polygenic polyglot polygonal polygynous polyhedral polymeric polymorphemic
polymorphic polymorphous polyoestrous polyoicous polypetalous polyphase polyphonic polyphonous
polyploid polysemantic polysemous polysyllabic polysynthetic polytheistic polytonal
polyunsaturated polyvalent pomaded pompous ponderable ponderous pontifical poor poor-spirited
popeyed popish popliteal popular populated populous porcine poriferous pornographic porose porous
porphyritic portable portentous porticoed portly posh positionable positional positive positivist
positivistic possessive possible post-communist post-free postal postbiblical postdiluvian
postdoctoral posterior postexilic postganglionic postglacial postgraduate posthumous postictal
postindustrial postmenopausal postmeridian postmillennial postmodern postmodernist postmortal
postmortem postnatal postnuptial postoperative postpaid postpartum postpositive postprandial
postulational postural postwar pot-trained potable potbellied potbound potent potential potholed
potted potty potty-trained pouch-shaped pouched pouchlike pound-foolish poverty-stricken
powder-puff powdered powdery powdery-blue power-assisted power-driven powered powerful powerless
practicable practical practised praetorial praetorian pragmatic pragmatical praiseful praiseworthy
prakritic prandial prankish prayerful pre-christian pre-columbian pre-emptive pre-existent
pre-existing pre-jurassic pre-raphaelite pre-socratic preachy preadolescent preanal precancerous
precarious precast precative precatory precautional precautionary precedented precedential
preceding precious precipitant precipitous precise preclinical preclusive precocial precocious
precognitive preconceived preconcerted preconditioned precooked precooled precordial precursory
predaceous predacious predatory predestinarian predestinate predestined predetermined predicative
predictable predictive predigested predisposed predominant preeminent preemptive preexistent
preexisting prefab prefaded prefatorial prefatory prefectural preferable preferent preferential
prefigurative prefrontal pregnant prehensile prehistoric prehistorical prejudiced prejudicial
prejudicious prelapsarian preliminary preliterate premarital premature premedical premeditated
premenopausal premenstrual premonitory prenatal prenominal prenuptial preoccupied preoperative
prepackaged prepacked prepaid preparative preparatory prepared preponderant preponderating
prepositional prepossessing preposterous preprandial prepubertal prepubescent prepupal prerecorded
presbyopic prescient prescribed prescriptive present present-day presentable presentational
preservable preservative preserved preset presidential presocratic pressor prestigious prestissimo
presto presumable presumptive presumptuous presymptomatic preteen pretended pretentious
preternatural pretorial pretorian pretty pretty-pretty prevalent prevenient preventable
preventative preventive previous prewar priapic price-controlled priceless pricey prickly
prickly-leafed prickly-leaved pricy prideful priestlike priestly priggish prim prima primaeval
primal primary prime primed primeval primiparous primitive primo primordial princely principal
principled printable prior prismatic prisonlike prissy pristine private private-enterprise
privileged prizewinning pro pro-american pro-choice pro-inflammatory pro-life proactive
probabilistic probable probationary probative probatory problematic problematical procaryotic
procedural processed processional proclaimed proconsular procreative procrustean procumbent
procurable prodigal prodigious prodromal prodromic productive profanatory profane profaned
professed professional professorial proficient profit-maximising profit-maximizing profitable
profitless profligate profound profuse progestational prognathic prognathous prognostic
prognosticative progressive prohibited prohibitive prohibitory proinflammatory prokaryotic prolate
proletarian prolific prolix prolonged prolusory prominent promiscuous promising promissory
promotional promotive promulgated prone pronged prongy pronominal pronounceable pronounced proofed
propaedeutic propagandistic propagative propellant propellent proper propertied property-owning
propertyless prophetic prophetical prophylactic propitiative propitiatory propitious
proportionable proportional proportionate proprietary proprioceptive propulsive prosaic proscribed
prosodic prospective prospering prosperous prospicient prostate prostatic prosthetic prosthodontic
prostrate prostyle prosy protanopic protean protective proteinaceous proteolytic proterozoic
protestant proto protogeometric prototypal prototypic prototypical protozoal protozoic
protozoological protracted protractible protractile protrusible protrusile protrusive protuberant
proud proustian provable proven provencal proverbial provident providential provincial provisional
provisionary provisory provocative prox proximal proximate proximo prudent prudential prudish
prurient prussian pseudo pseudohermaphrodite pseudohermaphroditic pseudonymous pseudoperipteral
pseudoprostyle pseudoscientific psychedelic psychiatric psychiatrical psychic psychical
psychoactive psychoanalytic psychoanalytical psychogenetic psychogenic psychokinetic
psycholinguistic psychological psychometric psychomotor psychoneurotic psychopathic
psychopathologic psychopathological psychopharmacological psychosexual psychosomatic
psychotherapeutic psychotic psychotropic pteridological ptolemaic pubertal puberulent pubescent
pubic public public-spirited publicised publicized publishable published pucka puckish
puddingheaded pudendal pudgy puerile puerperal puffy pug-faced pug-nose pug-nosed pugilistic
pugnacious puissant pukka pulchritudinous pulmonary pulmonic pulpy pulseless pulverised pulverized
pumped-up pumpkin-shaped punch-drunk punctilious punctual puncturable punctured punctureless
pungent punic punishable punitive punitory puny pupal pupillary puppyish puppylike puranic
purblind purchasable pure pureblood pureblooded purebred purgative purgatorial purifying puritanic
puritanical purple purple-black purple-blue purple-brown purple-eyed purple-flowered purple-green
purple-lilac purple-red purple-spotted purple-tinged purple-tinted purple-veined purple-white
purplish purplish-black purplish-blue purplish-brown purplish-green purplish-lilac purplish-red
purplish-white purpose-built purpose-made purposeful purposeless purposive purse-proud pursuant
pursuing pursy purulent pushful pushy pusillanimous pustulate put-up put-upon putative putdownable
putrefacient putrefactive putrefiable putrescent putrescible putrid putrid-smelling puzzled
puzzling pyaemic pycnotic pyemic pyknic pyknotic pyloric pyogenic pyramidal pyramidic pyramidical
pyrectic pyretic pyrochemical pyroelectric pyroelectrical pyrogallic pyrogenetic pyrogenic
pyrogenous pyrographic pyroligneous pyrolignic pyrolytic pyrotechnic pyrotechnical pyrrhic
pythagorean qabalistic qatari quadrangular quadraphonic quadrasonic quadrilateral quadrillionth
quadripartite quadriphonic quadrisonic quadruped quadrupedal quadruplex quaggy quaint qualified
qualitative quantal quantifiable quantitative quantized quarantined quarrelsome quartan quarterly
quartzose quasi quasi-religious quasi-royal quaternary quaternate quavering queasy quebecois
quechuan queen-size queen-sized queenlike queenly queer quelled quenched quenchless querulous
questionable quick quick-change quick-drying quick-eared quick-frozen quick-sighted quick-tempered
quick-witted quickset quicksilver quiescent quiet quilted quincentenary quincentennial
quinquefoliate quintessential quintillionth quirky quits quixotic quizzical quondam quotable
quotidian rabbinic rabbinical rabbit-sized rabble-rousing rabelaisian rabid racemose rachitic
racial rackety racy raddled radial radial-ply radiant radical radio-controlled radio-opaque
radioactive radiographic radiological radiolucent radiopaque radiophonic radiosensitive
radiotelephonic raffish raftered ragged raging raimentless rainless rainproof rainy raisable
raiseable rakish rallentando ramate rambling rambunctious ramose ramous rampageous rampant
ramshackle rancid rancorous random randomised randomized randy rangy rank-smelling ranked ransomed
rapacious raped rapid rapt raptorial rapturous rare rare-roasted rarefied rarified raring rascally
rash raspberry-red rasping raspy ratable rateable ratiocinative rational rationalist rationalistic
rationed ratlike rattlebrained rattlepated ratty raucous raunchy ravaged ravaging ravening
ravenous ravishing raw rawboned rayless razed razor-backed razor-sharp re-created re-entrant
re-formed reachable reactionary reactionist reactive readable ready ready-cooked ready-made
ready-to-eat ready-to-wear real real-time realised realistic realizable reanimated rearmost
reasonable reasonless reassured reassuring rebarbative rebellious reborn recalcitrant receivable
recent receptive recessed recessionary recessive rechargeable recherche reciprocal reciprocative
reciprocatory reckless reclaimable reclaimed reclusive recognisable recognised recognizable
recoilless recollective recombinant reconcilable reconciling recondite reconstructed
reconstructive record-breaking recoverable recreant recreational recriminative recriminatory
recrudescent rectal rectangular rectifiable rectified rectilineal rectilinear rectosigmoid
recumbent recuperative recurrent recursive recurvate recusant recyclable red red-blind red-blooded
red-brick red-brown red-carpet red-coated red-faced red-flowered red-fruited red-gray red-grey
red-handed red-hot red-lavender red-letter red-orange red-purple red-rimmed red-streaked
red-striped red-violet redbrick reddened reddish reddish-brown reddish-gray reddish-grey
reddish-lavender reddish-orange reddish-pink reddish-striped reddish-violet reddisn-purple
redeemable redeeming redemptional redemptive redemptory redheaded redistributed redolent redoubled
redoubtable reducible reductionist reductive redundant redux reechoing reedlike reedy reefy
reeking reentrant referable referenced referential refined reflective reflexed reflexive
reform-minded reformable reformative reformatory reformed reformist refractile refractive
refractory refractory-lined refreshed refreshful refreshing refrigerant refrigerated refrigerating
refulgent refutable regal regardant regardful regenerating regimental regimented regional regnant
regressive regretful regrettable regular regulated regulative regulatory rehabilitative
reinvigorated reiterative rejective related relational relative relativistic relaxant relaxed
relentless relevant reliable reliant relieved religious relocated reluctant remarkable
rembrandtesque remediable remedial remindful reminiscent remiss remittent remorseful remorseless
remote remote-controlled removable remunerated remunerative renal renascent rending renewable
renewed renewing reniform renowned rent-free rentable rental renunciant renunciative reorganised
repand reparable repayable repeatable repeated repellant repellent repentant repetitious
repetitive replaceable replete reply-paid reportable reposeful reprehensible representable
representational repressed repressing repressive reproachful reproducible reproductive reproving
reptilian republican repudiative repugnant repulsive reputable required requisite rescindable
resentful resettled residential residual residuary resilient resinated resinlike resinous resiny
resistant resistible resistive resistless resolute resolvable resolved resonant resonating
resounding resourceful resourceless respectable respected respectful respective respiratory
resplendent responsible responsive restful restive restless restorative restrained restricted
restricting restrictive resultant resupine resurgent resuscitated retained retaliative retaliatory
retarded retentive reticent reticular reticulate retinal retired retractable retracted retractile
retral retributive retributory retrievable retro retroactive retroflex retroflexed retrograde
retrogressive retrorse retrousse returnable reusable revelatory revenant revengeful reverberant
reverberating reverberative revered reverent reverential reversible reversionary reversive
revertible revised revitalised revitalising revitalized revitalizing revivalistic revocable
revokable revolting revolutionary revolved rewardful rewarding rh-negative rh-positive rhapsodic
rhenish rheologic rheological rhetorical rheumatic rheumatoid rheumy rhinal rhizoidal rhizomatous
rhodesian rhombic rhombohedral rhomboidal rhymed rhymeless rhyming rhythmic rhythmical riant
ribald ribbed ribbon-shaped ribbonlike ribbony ribless riblike rich rickettsial rickety riddled
ridiculous riemannian rife rifled rigged right-angled right-down right-eyed right-hand
right-handed right-minded right-side-out right-side-up right-wing righteous rightful rightish
rightist rightmost rigid rigorous riled rimed rimeless riming rimless rimmed rimose rimy
ring-shaped ringleted ringlike riotous rip-roaring riparian ripe ripened ripping rippled risen
risible risk-free riskless risky risque ritardando ritenuto ritualistic ritzy rivalrous riveting
roadless roasted robotic robotlike robust robustious rock-bottom rock-inhabiting rock-loving
rock-ribbed rock-steady rockbound rocket-propelled rocklike rocky rococo rod-shaped rodlike
roentgenographic roguish roiled roiling roily rollicking romaic roman romani romanic romanist
romansh romantic romanticistic romish roofed roofless roomy rooseveltian rootbound rooted rootless
ropey ropy rosaceous rose-cheeked rose-colored rose-lavender rose-lilac rose-mauve rose-purple
rose-red rose-tinged rose-tinted roseate rostrate rosy rosy-cheeked rosy-colored rosy-purple
rot-resistant rotary rotatable rotated rotational rotatory rotted rotten rotund rouged rough
rough-and-ready rough-and-tumble rough-cut rough-haired rough-spoken rough-textured roughdried
roughened roughhewn roughish roughshod roumanian round round-arm round-backed round-bottom
round-bottomed round-eyed round-faced round-fruited round-shouldered round-the-clock roundabout
rounded roundheaded roundish rousing rousseauan rowdy royal ruandan rubberlike rubbery rubbishy
rubicund ruby-red rudder-like rudderless ruddy rude rudimentary rueful ruffianly ruffled rugged
rugose ruined ruinous rule-governed ruly rumanian rumansh rumbustious ruminant ruminative rumpled
run-down run-of-the-mill run-of-the-mine run-on run-resistant runaway runcinate runic runny
runproof runty rupestral rupicolous rural ruritanian rushlike rushy russian russian-speaking
rust-brown rust-colored rust-free rust-red rust-resistant rusted rustic rustless rustproof
rustproofed rusty rusty-brown rusty-red ruthful ruthless rutted ruttish rutty rwandan s-shaped
sabahan sabbatarian sabbatic sabbatical saber-toothed sabertoothed sabre-toothed saccadic
saccharine sacculate sacculated sacerdotal sacked saclike sacral sacramental sacred sacrificeable
sacrificial sacrilegious sacrosanct sad sad-faced saddle-shaped saddle-sore saddled sadducean
sadistic sadomasochistic safe safety-related sagacious sage-green sagging sagittal sagittate
sagittiform saharan sainted saintlike saintly salable salacious salamandriform salaried saleable
salient salientian saliferous salivary sallow salt-cured salted saltish saltlike salty salubrious
salutary salvadoran salvadorean salvageable salverform salvific salving same samoan
samoyedic-speaking sanative sanctified sanctimonious sanctionative sanctioned sand-blind sandaled
sandalled sandlike sandpapery sandy sane sanguinary sanguine sanguineous sanious sanitary
sanitised sanitized sapid sapiens sapient sapiential sapless saponaceous saponified saporous
sapphic sapphire sapphirine sappy saprobic saprophagous saprophytic saprozoic sarawakian sarcastic
sarcoid sarcolemmal sarcolemmic sarcolemnous sarcosomal sardonic sartorial sassy satanic satiable
satiated satiny satiric satirical satisfactory satisfiable satisfied saturated saturnine satyric
satyrical saucer-eyed saucer-shaped saucy saudi saudi-arabian saurian sausage-shaped sauteed
savage savorless savory savourless savoury saw-like saw-toothed sawed-off sawn-off
sawtoothed-edged saxatile saxicoline saxicolous saxon scabby scabrous scalable scalar scaled
scaleless scalelike scalene scaley scalic scalloped scaly scaly-tailed scandalmongering scandalous
scandent scandinavian scant scanty scaphoid scapose scapulohumeral scarecrowish scared scarlet
scarlet-crimson scarlet-pink scarred scary scathing scatological scatterbrained scattered
scattershot scatty scenic scented scentless sceptered sceptical sceptred schematic scheming
schismatic schismatical schizoid schizophrenic schmaltzy schmalzy scholarly scholastic
schoolboyish schoolgirlish schoolwide sciatic scientific scintillant scintillating sciolistic
scissor-tailed sclerosed sclerotic scopal scorbutic scorched scorching scoreless scorned scornful
scotomatous scots scottish scoundrelly scoured scowling scrabbly scraggly scraggy scrambled
scrappy scratchy scrawny screaky screechy screw-loose screw-topped screwy scrimpy scrimy scripted
scriptural scrivened scrofulous scrotal scrubby scruffy scrumptious scrupulous sculpted sculptural
sculptured sculpturesque scummy scurfy scurrilous scurrying scurvy sea-green sea-level seaborne
seagirt seagoing sealed seamanlike seamanly seamed seamless seamy searching seared searing seasick
seasonable seasonal seasoned seated seaward seaworthy sebaceous secluded second second-best
second-class second-rate second-sighted second-string second-year secondary secondhand secret
secretarial secretive secretory sectarian sectional sectioned sectorial secular sedate sedative
sedentary sedgelike sedgy sedimentary seditious seductive sedulous see-through seeable seedless
seedy seemly seething segmental segmented segregated seismal seismic seismologic seismological
selective self-abnegating self-absorbed self-acting self-activating self-addressed
self-aggrandising self-aggrandizing self-appointed self-asserting self-assertive self-assured
self-aware self-balancing self-centered self-centred self-collected self-colored self-coloured
self-complacent self-conceited self-confessed self-confident self-conscious self-consistent
self-constituted self-contained self-contradictory self-defeating self-denying self-deprecating
self-destructive self-directed self-disciplined self-educated self-effacing self-employed
self-enclosed self-established self-evident self-examining self-explanatory self-fertilised
self-fertilized self-forgetful self-generated self-giving self-governing self-important
self-imposed self-induced self-indulgent self-involved self-limited self-loading self-locking
self-loving self-luminous self-made self-moving self-opinionated self-pollinated self-pollinating
self-possessed self-proclaimed self-produced self-propelled self-propelling self-referent
self-regulating self-reliant self-renewing self-respectful self-respecting self-restraining
self-righteous self-sacrificing self-satisfied self-sealing self-seeded self-seeking self-service
self-serving self-sowed self-sown self-styled self-sufficient self-sufficing self-supporting
self-sustained self-sustaining self-whispered self-willed self-winding selfish selfless selfsame
seljuk sellable semantic semestral semestrial semi-climbing semi-dry semi-erect semi-evergreen
semi-formal semi-processed semi-prostrate semi-tuberous semi-upright semi-wild semiabstract
semiannual semiaquatic semiarid semiautobiographical semiautomatic semicentenary semicentennial
semicircular semicomatose semiconducting semiconductive semiconscious semidark semidetached
semiempirical semiformal semihard semiliquid semiliterate semilunar seminal seminiferous seminude
semiofficial semiopaque semiotic semiotical semiparasitic semipermanent semipermeable
semipolitical semiprecious semiprivate semipublic semirigid semiskilled semisoft semisolid
semisweet semisynthetic semite semiterrestrial semitic semitic-speaking semitransparent semitropic
semitropical sempiternal senatorial senecan senegalese senescent senile senior sensate sensational
sensationalistic senseless sensible sensitised sensitising sensitive sensitized sensorial
sensorimotor sensorineural sensory sensual sensuous sentential sententious sentient sentimental
sepaline sepaloid separable separated separatist separative septal septate septic septicemic
septrional septuple sepulchral sequent sequential sequestered sequined seraphic seraphical serbian
sere serendipitous serene serflike serial sericeous sericultural seriocomic seriocomical serious
serious-minded serologic serological serous serpentine serrate serrated serried serrulate
serviceable servile servo servomechanical sesquipedalian sessile set-apart set-aside setaceous
setose settled seven seven-day seven-fold seven-membered seven-sided sevenfold seventeen
seventeenth seventh seventieth seventy seventy-fifth seventy-five seventy-four seventy-nine
seventy-one seventy-seven seventy-six seventy-three seventy-two severable several several-seeded
severe sewn sex-limited sex-linked sex-starved sexagenarian sexagesimal sexed sexist sexless
sextuple sexual sexy seychellois shabby shabby-genteel shackled shaded shadowed shadowy shady
shagged shaggy shaggy-coated shaggy-haired shakable shakeable shaken shakespearean shakespearian
shaky shallow shallow-draft shallow-draught shamanist shamanistic shambolic shamed shamefaced
shameful shameless shaped shapeless shapely sharp sharp-angled sharp-cornered sharp-eared
sharp-eyed sharp-limbed sharp-nosed sharp-pointed sharp-set sharp-sighted sharp-tasting
sharp-toothed sharp-worded sharpened shattering shatterproof shaved shaven shavian sheared
sheathed sheeny sheepish sheeplike sheer sheetlike shelflike shelfy shell-less shelled shellproof
sheltered shelvy shield-shaped shielded shifting shiftless shifty shimmery shingly shining
shintoist shintoistic shiny shipboard shipshape shirty shitless shitty shivery shoaly
shock-absorbent shock-headed shockable shocked shocking shod shodden shoddy shoed shoeless
shopsoiled shopworn shoreward shorn short short-beaked short-billed short-bodied short-dated
short-eared short-haired short-handed short-handled short-headed short-lived short-nosed
short-order short-range short-run short-snouted short-spurred short-staffed short-stalked
short-stemmed short-tailed short-tempered short-term short-winded short-winged shortened shorthand
shortish shortsighted shouldered showery showy shredded shrew-sized shrewd shrewish shrieked
shrill shrimpy shrinkable shriveled shrivelled shrubby shrunken shuddering shuddery shuha shut
shut-in shuttered siberian sibilant sibyllic sibylline sicilian sick sick-abed sickening sickish
sickle-shaped sickly side-to-side sidearm sidelong sidereal sidesplitting sightless sightly
sigmoid sigmoidal sign-language signed significant significative sikh silenced silent siliceous
silicious silk-lined silken silklike silky silky-haired silky-leafed silky-leaved silly silty
silvan silver silver-blue silver-bodied silver-colored silver-gray silver-green silver-grey
silver-haired silver-leafed silver-leaved silver-scaled silver-tongued silver-white silverish
silvern silvery silvery-blue silvery-bodied silvery-gray silvery-green silvery-grey silvery-leafed
silvery-leaved silvery-white simian similar simple simple-minded simplex simplistic simulated
simultaneous sincere sinewy sinful singable singaporean singhalese single single-barreled
single-barrelled single-bedded single-breasted single-celled single-channel single-handed
single-humped single-lane single-minded single-seeded single-shelled single-spaced single-stranded
singular sinhala sinhalese sinister sinistral sinistrorsal sinistrorse sinitic sinkable sinless
sintered sinuate sinuous sinusoidal siouan-speaking sissified sissy sissyish sisterlike sisterly
sisyphean situated six six-fold six-membered six-pointed six-sided sixfold sixpenny sixteen
sixteenth sixth sixty sixty-eight sixty-fifth sixty-five sixty-four sixty-fourth sixty-nine
sixty-one sixty-seven sixty-six sixty-three sixty-two sizable sizeable sized sizzling skanky
skeletal skeptical sketchy skew skew-eyed skew-whiff skewed skilful skilled skillful skimmed
skimpy skin-deep skin-tight skinless skinned skinnerian skinny skint skintight skirting skittish
sky-blue skyward slack slaked slanderous slangy slanted slanting slap-up slaphappy slashed
slashing slate-black slate-gray slate-grey slatey slatternly slaty slaty-gray slaty-grey
slaughterous slav slaveholding slaveless slavelike slavish slavonic sleazy sleek sleepless sleepy
sleepy-eyed sleepyheaded sleety sleeved sleeveless slender slender-bodied slender-waisted
slender-winged sliced slicked slighting slim slim-bodied slim-waisted slimed slimy slipper-shaped
slippered slippery slippy slipshod slithering slithery slivery sloped sloping slopped sloppy
sloshed slothful slouchy sloughy slovakian slovenian slovenly slow slow-moving slow-witted
slowgoing slubbed sluggish sluicing slumberous slumbery slumbrous slummy slurred slushy sluttish
sly small small-cap small-capitalisation small-capitalization small-eared small-fruited
small-grained small-minded small-scale small-seeded small-time small-toothed small-winged smaller
smallish smarmy smart smelly smitten smoggy smoke-cured smoke-dried smoke-filled smoke-free
smokeless smoky smoldering smooth smooth-bodied smooth-faced smooth-haired smooth-shaven
smooth-shelled smooth-skinned smooth-spoken smooth-textured smooth-tongued smoothbore smoothened
smothered smothering smouldering smudgy smug smuggled smutty snake-haired snakelike snaky snappish
snappy snarky snarly snazzy sneaking sneaky sneering sneezy snide sniffly sniffy snobbish snobby
snoopy snooty snorty snot-nosed snotty snotty-nosed snow-blind snow-blinded snow-capped snow-clad
snow-covered snow-white snowbound snowy snub-nosed snuff-brown snuffling snuffly snug snuggled
so-called so-so soapy soaring sober sobering sobersided sociable social socialised socialistic
socialized societal sociobiologic sociobiological sociocultural socioeconomic sociolinguistic
sociological sociopathic socratic sodden sodding soft soft-boiled soft-finned soft-footed
soft-haired soft-nosed soft-spoken soft-witted softened softening softheaded softhearted softish
soggy soi-disant soigne soignee soil-building soiled solanaceous solar sold sold-out soldierlike
soldierly soled soleless solemn solicitous solid solid-colored solid-coloured solid-hoofed
solid-state solidified solitary solomonic soluble solvable somalian somatic somatogenetic
somatogenic somatosensory somber sombre some somniferous somnific somnolent sonant songful
songlike sonic sonorous sonsie sonsy soot-black soothing sooty sooty-black sophistic sophistical
sophisticated soporiferous soporific soppy sopranino sorbed sorbefacient sorcerous sordid sore
sore-eyed sororal sorrel sorrowful sorrowing sorry sorted soteriological sottish souffle-like
soughing sought sought-after soul-destroying soul-stirring soulful soulless soundable soundless
soundproof soupy sour-tasting soured sourish soused south-central south-polar southbound
southeasterly southeastern southerly southern southernmost southmost southwesterly southwestern
sovereign soviet sown sozzled spaced spaced-out spacey spacial spaciotemporal spacious spacy
spade-like spade-shaped spangled spangly spanish-speaking sparkling sparkly sparrow-sized sparse
spartan spasmodic spastic spatial spatiotemporal spattered spatula-shaped spatulate spavined
spayed speakable spearhead-shaped special specialised specialistic specialized specifiable
specific specified specious specked speckled speckless spectacled spectacular spectral
spectrographic spectrometric spectroscopic spectroscopical specular speculative speech-endowed
speechless speedy spell-bound spellbinding spellbound spendable spendthrift sperm-filled spermatic
spermicidal spermous spheric spherical spheroidal sphingine spic spic-and-span spicate
spice-scented spick spick-and-span spicy spider-shaped spiderlike spiderly spidery spiffing spiffy
spiked spikelike spiky spinal spindle-legged spindle-shanked spindle-shaped spindly spine-tipped
spineless spinnable spinnbar spinose spinous spiny spiny-backed spiny-edged spiny-finned
spiny-leafed spiny-leaved spiny-stemmed spiral-shelled spiraling spirant spirited spiritless
spiritous spiritual spiritualist spiritualistic spirituous spiteful splanchnic splashed splashy
splattered splayfoot splayfooted splendid splendiferous splenetic splenic splinterless
splinterproof splintery splitting splotched spoilable spoiled spoilt spoken spondaic spongelike
spongy spontaneous spooky spoon-shaped sporadic spore-bearing sporogenous sporting sportive
sportsmanlike sporty spotless spotty spousal spouting sprawly spray-dried spread-out sprigged
sprightly spring-blooming spring-flowering spring-loaded springless springlike springy spry spumy
spunky spur-of-the-moment spurious squabby squalid squalling squally squamulose squandered
square-built square-jawed square-rigged square-shaped square-shouldered square-tailed square-toed
squared squared-toe squarish squashed squashy squatty squawky squeaking squeaky squealing
squeamish squeezable squelched squiffy squiggly squinched squint-eyed squinting squinty
squirrel-sized squirting squishy stabbing stabile stabilised stabilising stabilized stabilizing
stable staccato stacked stage-struck stagey stagflationary staggering stagnant stagy staid
stainable stained stainless stale stalemated stalinist stalked stalkless stall-fed stalwart
staminate stand-alone stand-up standard standardised standardized standoffish standpat stannic
stannous staphylococcal star-shaped star-struck starchless starchlike starchy stark starkers
starless starlike starlit starred starring starry starry-eyed starved starving statant
state-controlled state-of-the-art state-supported stateless stately statesmanlike statesmanly
statewide static stationary statistical stative statuesque statutory staunch stay-at-home
steadfast steadied steady steady-going steadying stealthy steam-powered steamed steaming steamy
stearic steel-plated steely steep steep-sided steepish steerable stellar stellate stemless
stemmatic stemmed stenographic stenographical stenosed stenotic stentorian step-by-step stepwise
stereophonic stereoscopic stereotyped stereotypic stereotypical sterile sterilised sterilized
sterling stern sternal sternutative sternutatory steroidal stertorous stewed stick-in-the-mud
stick-on sticking sticky stiff stiff-backed stiff-branched stiff-haired stiff-necked stiff-tailed
stifled stigmatic stillborn stilly stilted stimulating stimulative stingless stingy stinking
stinky stinting stipendiary stippled stipulatory stirrup-shaped stitched stochastic stock-still
stocked stockinged stocky stodgy stoic stoical stoichiometric stolid stoloniferous stomachal
stomachic stomatal stomatous stone-blind stone-broke stone-cold stone-dead stone-deaf stone-gray
stone-grey stone-sober stoned stoneless stonelike stony stony-broke stonyhearted stooped stoppable
stopped-up stoppered store-bought stored-program storied storm-beaten storm-tossed stormbound
stormproof stormy stout stout-billed stout-stemmed stouthearted stovepiped straggling straggly
straight straight-backed straight-billed straight-from-the-shoulder straight-grained
straight-laced straight-legged straight-out straightarrow straightforward straightlaced strained
strait-laced straitlaced stranded strange strangled strapless straplike strapping strategic
strategical stratified stravinskian stravinskyan straw-colored straw-coloured straying streaked
streaky streaming streamlined streetwise strenuous strep streptococcal streptococcic stressful
stretchable stretched stretchy striate stricken strict strident strikebound striking stringent
stringy strip-mined striped stripped-down stripy strong strong-boned strong-flavored
strong-growing strong-minded strong-scented strong-smelling strong-willed stroppy struck
structural structured struggling strung strung-out stubbled stubbly stubborn stubby stuck stuck-up
studded studious stuffed stuffy stumpy stung stunned stunning stunted stupefied stupefying
stupendous stupid stuporous sturdy stygian styleless stylised stylish stylistic stylized styptic
suasible suave sub-rosa sub-saharan subacid subacute subalpine subaltern subaquatic subaqueous
subarctic subartesian subatomic subclavian subclinical subconscious subcortical subcutaneous
subduable subdued subdural subfusc subgross subhuman subjacent subjective subjugable subjugated
subjunctive sublimated sublime sublimed subliminal sublingual subliterary sublittoral sublunar
sublunary submerged submergible submersed submissive subnormal subocean suboceanic subocular
suborbital subordinating subordinative subscript subsequent subservient subsidised subsidized
subsonic substandard substantial substantiating substantiative substantival substantive
substitutable subsurface subterminal subterranean subterraneous subtle subtractive subtropic
subtropical suburban suburbanised suburbanized subversive succeeding successful successive
succinct succinic succulent such suchlike suctorial sudden sudorific sudsy suety sufferable
sufficient suffocating suffocative suffrutescent suffusive sufi sugar-coated sugared sugarless
sugary suggestible suggestive suicidal suitable suited sulcate sulfur-yellow sulfuretted sulfuric
sulfurized sulfurous sulky sullen sulphur-yellow sulphuretted sulphuric sulphurous sultry sumatran
sumerian summational summative summer-blooming summer-flowering summery sumptuary sumptuous
sun-drenched sun-dried sun-loving sunbaked sunburned sunburnt sunday-go-to-meeting sundried sundry
sunk sunken sunken-eyed sunless sunlit sunny sunset sunstruck suntanned super superable
superabundant superannuated superb supercharged supercilious supercritical supererogatory
superfatted superficial superfine superfluous superhuman superimposed superincumbent superior
superjacent superlative superlunar superlunary supernal supernatant supernatural supernaturalist
supernaturalistic supernormal superpatriotic superposable supersaturated superscript
supersensitised supersensitive supersensitized supersonic superstitious supervisory supine
supperless supple supplemental supplementary suppliant supplicatory supportable supportive
supposable supposed suppositional suppositious supposititious suppressed suppressive suppurative
supranational supranormal supraocular supraorbital suprasegmental supreme surd sure sure-enough
sure-fire sure-footed sure-handed surefooted surface-active surface-assimilative surface-to-air
surficial surgical surging surly surmisable surmountable surmounted surpassing surpliced surplus
surprised surprising surreal surrealistic surreptitious surrounded surrounding surviving
susceptible suspended suspenseful suspensive suspicious sustainable sustentacular susurrant
susurrous svelte swaggering swallow-tailed swampy swanky swart swarthy swashbuckling swayback
swaybacked swedish sweet sweet-breathed sweet-faced sweet-flavored sweet-scented sweet-smelling
sweetened sweetish swelled sweltering sweltry swept sweptback sweptwing swift swift-footed swingy
swinish swishy swiss swollen swollen-headed swooning sword-shaped swordlike sworn sybaritic
sycophantic syllabic syllabled syllogistic sylphic sylphlike sylvan symbiotic symbolic symbolical
symmetric symmetrical sympathetic sympathomimetic sympatric sympetalous symphonic symphonious
symptomatic symptomless synaesthetic synaptic syncarpous syncategorematic synchronal synchronic
synchronised synchronized synchronous synclinal syncopated syncretic syncretical syncretistic
syncretistical syndetic synecdochic synecdochical synergetic synergistic synesthetic synoecious
synoicous synonymous synoptic synoptical synovial synsemantic syntactic syntactical syntagmatic
synthetic synthetical syphilitic syrian syrupy systematic systemic systolic t-shaped taboo tabu
tabular tacit taciturn tacky tactful tactical tactile tactless tactual tadpole-shaped tagged tai
tail-shaped tailed tailless taillike tailor-made tailored tainted tajikistani take-away take-home
talebearing talented talentless taliped talismanic talkative talky tall tall-growing tall-stalked
tallish taloned tamable tame tameable tamed tangential tangible tangled tangy tanned tannic
tannish tansy-scented tansy-smelling tantalising tantalizing tantamount tantric tantrik tanzanian
taoist tape-recorded taped tapered tapering tapestried tardive tardy target-hunting
tarred-and-feathered tarsal tart tartarean tartaric tasmanian tassel-shaped tasseled tasselled
tasteful tasteless tasty tatterdemalion tattered tattling tatty taunting taupe taurine taut
tautologic tautological tawdry tawny tawny-brown tawny-colored tawny-coloured tax-exempt tax-free
taxable taxing taxonomic taxonomical taxpaying tea-scented teachable tearaway tearful tearless
teary teary-eyed technical technical-grade technological technophilic technophobic techy tectonic
tedious teeming teen teenage teenaged teensy teensy-weensy teentsy teeny teeny-weeny teetotal
tegular telegnostic telegraphic telemetered teleological telepathic telephonic telescoped
telescopic telltale tellurian telluric telocentric temerarious temperamental temperate tempered
tempering tempest-swept tempest-tossed tempest-tost tempestuous temporal temporary temptable ten
ten-fold ten-membered ten-sided tenable tenacious tenanted tendencious tendentious tender
tenderhearted tenderised tenderized tendinous tendril-climbing tenebrific tenebrious tenebrous
tensed tensile tensional tensionless tentacled tentacular tentative tenth tenuous tenured tepid
teratogenic terefah terete terminable terminative terminological ternary ternate terpsichorean
terrene terrestrial terrible terrific terrified terrifying territorial terror-stricken
terror-struck terse tertian tertiary tessellated testaceous testamentary testate tested testicular
testy tetanic tetchy tethered tetragonal tetramerous tetrametric tetravalent teutonic textbook
textual textured thai thalamocortical thalassic thalloid thallophytic thankful thankless thawed
theatrical theban theist theistic theistical thematic thenal theocratic theological theoretic
theoretical theory-based theosophical therapeutic therapeutical thermal thermic thermionic
thermodynamic thermodynamical thermoelectric thermoelectrical thermogravimetric thermohydrometric
thermolabile thermometric thermonuclear thermoplastic thermoset thermosetting thermostatic
thespian thick thick-billed thick-bodied thick-branched thick-haired thick-lipped thick-skinned
thick-skulled thick-stemmed thickened thickening thicket-forming thickheaded thickset thickspread
thieving thievish thimble-shaped thin thin-bodied thin-shelled thin-skinned thinkable thinned
third third-dimensional third-rate third-year thirdhand thirsty thirteen thirteenth thirtieth
thirty thirty-eight thirty-eighth thirty-fifth thirty-first thirty-five thirty-four thirty-fourth
thirty-nine thirty-ninth thirty-one thirty-second thirty-seven thirty-seventh thirty-six
thirty-sixth thirty-third thirty-three thirty-two thistlelike thoracic thoreauvian thoriated
thorn-tipped thornless thorny thorough thoroughgoing thought-provoking thoughtful thoughtless
threadbare threadlike thready three three-cornered three-dimensional three-figure three-fold
three-hundredth three-lane three-legged three-lipped three-lobed three-membered three-needled
three-party three-petaled three-petalled three-piece three-ply three-pronged three-seeded
three-sided three-way three-wheel three-wheeled three-year-old threefold threepenny threescore
thriftless thrifty thrilled thrillful thrilling thriving throated throaty throbbing thrombosed
thronged throwaway thrown thrown-away thudding thumbed thundering thunderous thunderstruck
thundery thwartwise thyroidal thyrotoxic tibetan tibial ticklish tidal tiddly tidy tie-on tied
tiger-striped tigerish tight tight-fitting tight-knit tight-laced tightfisted tightfitting
tightlipped tiled tillable tilled tilted timber-framed timbered time-consuming time-honored
time-honoured time-release time-tested timed timeless timely timeserving timeworn timid timorese
timorous tined tingling tinkling tinkly tinned tinny tinpot tinseled tinselly tiny tip-and-run
tip-tilted tip-up tipped tippy tipsy tired tireless tiresome tiring titanic titillated titillating
titled tittering titular titulary toadyish tobagonian tod toed toeless toffee-nosed togged
togolese toilet-trained toiling toilsome tokenish tolerable tolerant toll-free tomboyish tomentose
tomentous tonal tone-deaf toned toneless tongue-in-cheek tongue-shaped tongue-tied tongued
tongueless tonguelike tonic tonsorial tonsured too-careful too-generous too-greedy toothed
toothless toothlike toothsome toothy top-down top-flight top-grade top-heavy top-hole top-notch
top-quality top-secret topical topknotted topless topmost topnotch topographic topographical
topologic topological topped tops topsy-turvy tormented torn toroidal torpid torrential torrid
tortious tortuous tortured torturesome torturing torturous torulose total totalistic totalitarian
totemic totipotent tottering tottery touch-and-go touchable touchy touchy-feely tough tough-minded
tough-skinned toughened toupeed touristed touristy tousled towering towheaded toxic toxicant
toxicologic toxicological trabeate trabeated trabecular trabeculate traceable tracheal trackable
trackless tractable tractile tractive trademarked traditional traditionalistic tragic tragical
tragicomic tragicomical trained traitorous tralatitious tramontane trancelike tranquil
tranquilising tranquilizing tranquillising tranquillizing transactinide transalpine transatlantic
transcendent transcendental transcontinental transcribed transcultural transcutaneous transdermal
transdermic transeunt transferable transferrable transfixed transformable transgender
transgendered transient transistorised transistorized transitional transitive transitory
translatable translational translucent translunar translunary transmissible transmittable
transmontane transmundane transmutable transnational transoceanic transonic transparent
transpiring transplacental transplantable transpolar transportable transposable transuranic
transversal transverse transvestic transvestite trapezoidal trapped trashy traumatic travel-soiled
travel-stained travel-worn travelable traversable treacherous treacly treasonable treasonous
treasured treble tree-living tree-shaped treed treeless treelike tref trembling tremendous
tremulous trenchant trend-setting trendsetting trendy trepid trespassing trial-and-error
triangular triassic tribadistic tribal tributary tricentenary tricentennial trichromatic trichrome
tricked-out tricksy tricky triclinic tricolor tricuspid tricuspidate triennial trifid trifling
trifoliate trifoliated trifoliolate trig trigger-happy trigonal trigonometric trihydroxy
trilateral trilingual trilled trillion trillionth trilobate trilobated trilobed trimotored
trinidadian trinuclear trinucleate trinucleated tripartite tripinnate tripinnated tripinnatifid
triple-crown triplex triploid tripping triskaidekaphobic tritanopic trite triumphal triumphant
triune trivalent trivial trochaic trophic trophoblastic trophotropic tropic tropical trouble-free
troubled troublesome troublous trousered truculent true true-blue true-false true-to-life
truehearted trumped-up trumpet-like trumpet-shaped truncated trussed trustful trustworthy trusty
truthful tsarist tsaristic tubal tubby tube-nosed tube-shaped tubed tubeless tubelike tubercular
tuberculate tuberculoid tuberculous tuberous tubular tufted tumble-down tumescent tumid tumultuous
tuneful tuneless tunisian tuppeny turbaned turbid turbulent turgid turkey-sized turkic
turkic-speaking turkish turnip-shaped tusked tutelar tutelary tuxedoed twee tweedy twelfth twelve
twelve-sided twentieth twenty twenty-eighth twenty-fifth twenty-first twenty-five twenty-four
twenty-fourth twenty-nine twenty-ninth twenty-one twenty-second twenty-seven twenty-seventh
twenty-six twenty-sixth twenty-third twenty-three twiggy twiglike twilit twilled twin-bedded
twinkling twinkly twinned twinning twisty two two-a-penny two-chambered two-channel
two-dimensional two-eared two-faced two-fold two-footed two-handed two-humped two-hundredth
two-lane two-leafed two-leaved two-lipped two-lobed two-needled two-part two-party two-ply
two-pronged two-sided two-timing two-toe two-toed two-way two-wheel two-wheeled two-year
two-year-old twofold twopenny twopenny-halfpenny twoscore tympanic tympanitic typic typical
typographic typographical tyrannic tyrannical tyrannous tyrolese tzarist u-shaped ubiquitous
ugandan ugly ulcerated ulcerative ulcerous ulnar ult ulterior ultimate ultimo ultra
ultraconservative ultramicroscopic ultramodern ultramontane ultranationalistic ultrasonic
ultraviolet umbel-like umbellar umbellate umbelliferous umbelliform umbilical umbilicate
umbrageous umbrella-shaped umbrellalike umpteen umpteenth umptieth umteen umteenth un-american
un-come-at-able un-get-at-able unabashed unabated unable unabridged unabused unaccented
unacceptable unaccepted unaccessible unaccommodating unaccompanied unaccountable unaccredited
unaccustomed unachievable unacknowledged unacquainted unacquisitive unactable unadaptable
unadapted unaddicted unaddressed unadjustable unadjusted unadoptable unadorned unadulterated
unadventurous unadvisable unadvised unaerated unaesthetic unaffected unaffecting unaffectionate
unaffiliated unaffixed unafraid unaged unaggressive unagitated unaided unaired unairworthy
unalarming unalert unalienable unalike unalloyed unalterable unaltered unambiguous unambitious
unamended unanalyzable unanalyzed unangry unanimated unanimous unannealed unannounced unanswerable
unanswered unanticipated unapologetic unappareled unapparent unappealable unappealing unappeasable
unappendaged unappetising unappetizing unappreciated unappreciative unapprehensive unapproachable
unarbitrary unarguable unargumentative unarmed unarmored unarmoured unarticulate unarticulated
unartistic unary unascertainable unascribable unashamed unasked unasked-for unassailable
unassertive unassignable unassigned unassisted unassuming unassured unasterisked unattached
unattackable unattainable unattended unattired unattractive unattributable unauthentic
unauthorised unauthorized unavailable unavailing unavenged unavoidable unavowed unawakened unaware
unawed unbacked unbaffled unbalanced unbalconied unbanded unbaptised unbaptized unbarred
unbarreled unbarrelled unbearable unbeatable unbeaten unbecoming unbefitting unbeholden unbeknown
unbeknownst unbelievable unbelieving unbeloved unbelted unbendable unbending unbeneficed unbent
unbiased unbiassed unbigoted unbitter unbleached unblemished unblended unblessed unblinking
unbloody unblushing unbodied unbolted unbooked unbordered unborn unbound unbounded unbowed
unbraced unbrainwashed unbranched unbranching unbranded unbreakable unbridgeable unbridled
unbroken unbrushed unburdened unburied unburnished unbuttoned uncalled-for uncamphorated uncanny
uncapped uncarbonated uncared-for uncaring uncarpeted uncarved uncastrated uncategorised
uncategorized uncaulked uncaused unceasing uncensored unceremonial unceremonious uncertain
uncertified unchained unchallengeable unchallenged unchangeable unchanged unchanging
uncharacteristic uncharged uncharitable uncharted unchartered unchaste uncheckable unchecked
uncheerful unchewable unchivalrous unchristian unchristianly unchristlike uncial uncivil
uncivilised uncivilized unclad unclaimed unclassifiable unclassified unclean uncleanly unclear
uncleared unclimbable unclipped unclogged unclothed unclouded uncluttered uncoated uncoerced
uncoiled uncollected uncollectible uncolored uncoloured uncolumned uncombable uncombed uncombined
uncomely uncomfortable uncommercial uncommercialised uncommercialized uncommitted uncommon
uncommunicative uncomparable uncompartmented uncompassionate uncompensated uncompetitive
uncomplaining uncomplete uncompleted uncomplicated uncomplimentary uncompounded uncomprehended
uncomprehending uncomprehensible uncompromising unconcealed unconcerned unconditional
unconditioned unconfined unconfirmed unconformable unconformist unconfused uncongenial unconnected
unconquerable unconquered unconscientious unconscionable unconscious unconsecrated unconsidered
unconsolable unconsolidated unconstipated unconstitutional unconstrained unconstricted
unconstructive unconsumed unconsummated uncontaminated uncontaminating uncontested uncontrived
uncontrollable uncontrolled uncontroversial unconventional unconverted unconvertible unconvinced
unconvincing uncooked uncool uncooperative uncoordinated uncordial uncorrectable uncorrected
uncorrelated uncorroborated uncorrupted uncounted uncoupled uncousinly uncouth uncovered
uncrannied uncreased uncreative uncritical uncropped uncrossed uncrowded uncrowned uncrystallised
uncrystallized unctuous uncultivable uncultivatable uncultivated uncultured uncurbed uncured
uncurled uncurtained uncurved uncurving uncut undamaged undatable undated undaunted undeceived
undecided undecipherable undeciphered undeclared undecomposable undecomposed undecorated
undedicated undefeated undefendable undefended undeferential undefiled undefinable undefined
undelineated undemanding undemocratic undemonstrative undeniable undenominational undependable
undepicted under under-the-counter under-the-table underactive underage underarm underbred
underclass underclothed undercoated undercover underdeveloped underdone underdressed undereducated
underemployed underfed underground underhand underhanded underhung underivative underived
underlying undermanned undermentioned undernourished underpopulated underprivileged undersea
undersealed undersexed undershot undersize undersized underslung understaffed understandable
understated understood underwater underway underweight undescended undescriptive undeserved
undeserving undesigned undesirable undesired undesiring undesirous undestroyable undetectable
undetected undeterminable undetermined undeterred undeveloped undeviating undiagnosable
undiagnosed undifferentiated undigested undignified undiluted undiminished undimmed undiplomatic
undirected undiscerning undischarged undisciplined undisclosed undiscouraged undiscoverable
undiscovered undiscriminating undisguised undismayed undisputable undisputed undissolved
undistinguishable undistinguished undistorted undistributed undisturbed undiversified undividable
undivided undoable undocumented undogmatic undogmatical undomestic undomesticated undone undrained
undramatic undraped undrawn undreamed undreamt undressed undried undrinkable undue undulant
undulatory undutiful undyed undying undynamic uneager unearned unearthly uneasy uneatable
uneconomic uneconomical unedifying unedited uneducated uneffective unelaborate unelaborated
unembarrassed unembellished unembodied unemotional unemphatic unemployable unemployed unenclosed
unencouraging unencumbered unended unending unendowed unendurable unenergetic unenforceable
unenforced unengaged unenlightened unenlightening unenlivened unenterprising unenthusiastic
unentitled unenviable unequal unequaled unequalised unequalized unequalled unequipped unequivocal
unerasable unerect unerring unessential unestablished unethical uneven uneventful unexacting
unexampled unexceeded unexcelled unexceptionable unexceptional unexchangeable unexcitable
unexcited unexciting unexclusive unexcused unexhausted unexpansive unexpected unexpendable
unexpended unexpired unexplainable unexplained unexploded unexploited unexplorative unexploratory
unexplored unexportable unexpressed unexpressible unexpressive unexpurgated unextended unfaceted
unfading unfailing unfair unfaithful unfaltering unfamiliar unfashionable unfastened unfastidious
unfathomable unfathomed unfattened unfavorable unfavourable unfearing unfeasible unfeathered unfed
unfeeling unfeigned unfeminine unfenced unfermented unfertile unfertilised unfertilized unfettered
unfilled unfilmed unfinished unfirm unfit unfitting unfixed unflagging unflappable unflattering
unflavored unflavoured unflawed unfledged unflinching unfluctuating unflurried unflustered
unfocused unfocussed unforbearing unforced unforceful unforeseeable unforeseen unforesightful
unforested unforethoughtful unforfeitable unforgettable unforgivable unforgiving unformed
unfortunate unfounded unframed unfree unfrequented unfretted unfriendly unfrightened unfrosted
unfrozen unfruitful unfueled unfulfilled unfunctional unfunded unfunny unfurnished unfurrowed
ungainly ungallant ungarbed ungarmented ungathered ungeared ungenerous ungentle ungentlemanlike
ungentlemanly ungetatable unglamorous unglamourous unglazed ungodly ungovernable ungoverned
ungraceful ungracious ungraded ungrammatical ungrasped ungrateful ungratified ungratifying
ungreased ungregarious ungroomed ungrudging ungual unguaranteed unguarded unguiculate unguiculated
unguided ungulate ungulated ungummed ungusseted unhallowed unhampered unhappy unhardened unharmed
unharmonious unhatched unhazardous unheaded unhealed unhealthful unhealthy unhearable unheard
unheard-of unhearing unheated unheeded unheeding unhelpful unheralded unhesitating unhewn
unhindered unhinged unholy unhomogenised unhomogenized unhoped unhoped-for unhopeful unhuman
unhumorous unhurried unhurt unhygienic uniate unicameral unicellular unicuspid unidentifiable
unidentified unidimensional unidirectional unifacial unified unifilar unifoliate uniformed
unifying unilateral unilluminated unilluminating unimaginable unimaginative unimagined unimodal
unimpaired unimpassioned unimpeachable unimpeded unimportant unimposing unimpregnated unimpressed
unimpressionable unimpressive unimprisoned unimproved unincorporated unindustrialised
unindustrialized uninebriated uninfected uninflected uninfluenced uninfluential uninformative
uninformed uninhabitable uninhabited uninhibited uninitiated uninjectable uninjured uninominal
uninquiring uninquisitive uninspired uninspiring uninstructed uninstructive uninsurable uninsured
unintegrated unintelligent unintelligible unintended unintentional uninterested uninteresting
uninterrupted unintimidated unintoxicated unintrusive uninucleate uninventive uninvited uninviting
uninvolved unionised unionized uniovular uniovulate uniparous unipolar unique unironed unisex
unisexual unitary united univalent univalve universal universalist universalistic univocal
unjointed unjust unjustifiable unjustified unkempt unkept unkeyed unkind unkindled unkindly
unknowable unknowing unknowledgeable unknown unlabeled unlabelled unlaced unladylike unlamented
unlatched unlaureled unlaurelled unlawful unleaded unlearned unleavened unlettered unlicenced
unlicensed unlifelike unlighted unlikable unlike unlikeable unlikely unlimited unlined unlipped
unlisted unlit unliterary unlittered unlivable unliveable unliveried unloaded unlobed unlocated
unlocked unlogical unlooked-for unlovable unloved unlovely unloving unlubricated unlucky unmade
unmalicious unmalleable unmalted unmanageable unmanful unmanlike unmanly unmanned unmannered
unmannerly unmapped unmarked unmarketable unmarred unmarried unmatchable unmatched unmated
unmeaning unmeasurable unmeasured unmechanical unmechanised unmechanized unmediated unmedical
unmedicative unmedicinal unmelodic unmelodious unmelted unmemorable unmentionable unmercenary
unmerchantable unmerciful unmerited unmeritorious unmethodical unmilitary unmindful unmined
unmingled unmistakable unmitigable unmitigated unmixable unmixed unmoderated unmodernised
unmodernized unmodifiable unmodified unmodulated unmolested unmortgaged unmotivated unmotorised
unmotorized unmourned unmovable unmoved unmoving unmown unmusical unmutilated unmyelinated
unnameable unnamed unnatural unnaturalised unnaturalized unnavigable unnecessary unneeded
unneighborly unneighbourly unnerved unnerving unneurotic unnotched unnoted unnoticeable unnoticed
unnourished unnumberable unnumbered unnumerable unobjectionable unobjective unobligated unobliging
unobservable unobservant unobserved unobstructed unobtainable unobtrusive unobvious unoccupied
unoffending unofficial unoiled unopen unopened unopposable unopposed unordered unorganised
unorganized unoriented unoriginal unornamented unorthodox unostentatious unowned unoxygenated
unpackaged unpaid unpainful unpaintable unpainted unpaired unpalatable unparallel unparalleled
unpardonable unparented unparliamentary unpartitioned unpassable unpasteurised unpasteurized
unpatented unpatriotic unpatronised unpatronized unpatterned unpaved unpeaceable unpeaceful
unpeopled unperceivable unperceived unperceiving unperceptive unperformed unpermed unpermissive
unperplexed unpersuadable unpersuaded unpersuasive unperturbed unpictured unpicturesque unpierced
unpigmented unpillared unpitying unplaced unplanned unplanted unplayable unplayful unpleasant
unpleasant-smelling unpleasing unpledged unploughed unplowed unplumbed unpointed unpolished
unpolitical unpolluted unpompous unpopular unpopulated unportable unposed unpotted unpowered
unpracticed unpractised unprecedented unpredictable unpredicted unpredictive unprejudiced
unpremeditated unprepared unprepossessing unpresentable unpresidential unpressed unpretending
unpretentious unpreventable unpriestly unprincipled unprintable unproblematic unprocessed
unprocurable unproductive unprofessional unprofitable unprogressive unpromised unpromising
unprompted unpronounceable unprophetic unpropitious unprotected unprotective unprovable unproved
unproven unprovocative unprovoked unprovoking unpublishable unpublished unpunctual unpunished
unpurified unqualified unquenchable unquestionable unquestioned unquestioning unquiet unquotable
unraised unranked unratable unratified unreachable unreached unreactive unread unreadable unready
unreal unrealised unrealistic unrealizable unrealized unreasonable unreasoning unreassuring
unreceptive unreciprocated unrecognisable unrecognised unrecognizable unrecognized unreconcilable
unreconciled unreconstructed unrecorded unrecoverable unredeemable unredeemed unreduced unrefined
unreflected unreflective unreformable unreformed unrefreshed unregenerate unregenerated
unregistered unregretful unregretting unregulated unrehearsed unrelated unrelaxed unreleased
unrelenting unreliable unrelieved unremarkable unremarked unremedied unremitting unremorseful
unremunerative unrenewable unrenewed unrentable unrepaired unrepeatable unrepentant unreplaceable
unreportable unreported unrepresentative unrepressed unreproducible unrequested unrequited
unresentful unreserved unresistant unresisting unresolvable unresolved unrespectable unresponsive
unrested unrestrained unrestricted unrestrictive unretentive unretrievable unrevealed
unreverberant unrevised unrevived unrewarded unrewarding unrhetorical unrhymed unrhythmic
unrhythmical unrifled unrigged unrighteous unrimed unripe unripened unrivaled unrivalled
unromantic unroofed unrouged unruffled unruly unsaddled unsafe unsaid unsalable unsalaried
unsaleable unsalted unsanctified unsanctioned unsanded unsanitary unsaponified unsarcastic unsated
unsatiable unsatiated unsatisfactory unsatisfiable unsatisfied unsatisfying unsaturated unsaved
unsavory unsavoury unscalable unscathed unscheduled unscholarly unschooled unscientific unscripted
unscrupulous unsealed unseamanlike unseamed unseasonable unseasoned unseaworthy unsectarian
unsecured unseductive unseeable unseeded unseeing unseemly unseen unsegmented unsegregated
unselected unselective unselfconscious unselfish unsensational unsent unsentimental unserviceable
unservile unsettled unsexed unsexy unshackled unshaded unshadowed unshakable unshaken unshaped
unshapely unshapen unshared unsharpened unshaved unshaven unsheared unsheathed unshelled
unshielded unshockable unshod unshoed unshorn unshrinkable unshrinking unshuttered unsighted
unsightly unsigned unsilenced unsinkable unsized unskilled unskillful unsleeping unsloped
unsmiling unsmooth unsmoothed unsnarled unsociable unsocial unsoiled unsold unsoldierly
unsolicited unsoluble unsolvable unsolved unsophisticated unsorted unsought unsound unsoundable
unsounded unsoured unsown unspaced unsparing unspeakable unspecialised unspecialized unspecific
unspecified unspectacular unspent unspoiled unspoilt unspoken unsporting unsportsmanlike unspotted
unstable unstaged unstained unstarred unstated unstatesmanlike unsteady unsterilised unsterilized
unstilted unstimulating unstinted unstinting unstirred unstoppable unstoppered unstrained
unstratified unstressed unstructured unstrung unstuck unstudied unstudious unstylish unsuasible
unsubdivided unsubduable unsubdued unsubmissive unsubstantial unsubstantiated unsubtle
unsuccessful unsufferable unsugared unsuitable unsuited unsullied unsung unsupervised
unsupportable unsupported unsupportive unsuppressed unsure unsurmountable unsurpassable
unsurpassed unsurprised unsurprising unsusceptible unsuspected unsuspecting unsuspicious unswayed
unsweet unsweetened unswept unswerving unsworn unsyllabic unsyllabled unsymbolic unsymmetric
unsymmetrical unsympathetic unsympathising unsympathizing unsynchronised unsynchronized
unsynchronous unsystematic untactful untagged untainted untalented untalkative untamed untangled
untanned untaped untapped untarnished untasted untaught untaxed untechnical untellable untempered
untempting untenable untenanted untended untested untethered unthankful unthawed untheatrical
unthematic unthinkable unthinking unthought unthought-of unthoughtful unthreatening untidy untied
untilled untimbered untimely untipped untired untiring untitled untoasted untold untoothed
untouchable untouched untoughened untoward untraceable untracked untraditional untrained
untrammeled untrammelled untransferable untranslatable untransmutable untraveled untravelled
untraversable untraversed untreated untried untrimmed untrod untrodden untroubled untrue
untrusting untrustworthy untrusty untruthful untucked untufted untuneful unturned untutored
untwisted untypical ununderstood unusable unuseable unused unusual unutterable unuttered
unvaccinated unvalued unvaned unvanquishable unvanquished unvaried unvarnished unvarying unveiled
unvendible unvented unventilated unverbalised unverbalized unverifiable unverified unversed
unvigilant unvindictive unvitrified unvoiced unvoluntary unvulcanised unvulcanized unwanted
unwarmed unwarrantable unwarranted unwary unwashed unwatchful unwavering unwaxed unweaned
unwearable unwearied unweary unwearying unweathered unwebbed unwed unwedded unwelcome unwell
unwholesome unwieldy unwilled unwilling unwise unwished unwished-for unwitting unwomanly unwonted
unwooded unworkable unworkmanlike unworldly unworried unworthy unwounded unwoven unwrapped
unwrinkled unwritten unyielding up-and-coming up-to-date up-to-the-minute upbeat upbound upcoming
upcountry upcurved upended upfield upfront upland uplifted upmarket upmost upper upper-class
upper-level upper-lower-class upper-middle-class uppercase uppermost uppish uppity upraised
upright uproarious upscale upside-down upstair upstanding uptight upturned uraemic urban urbane
urbanised urbanized urceolate uremic urethral urgent uric uricosuric urinary urn-shaped urogenital
ursine uruguayan usable useable useful useless user-friendly usual usufructuary usurious uterine
utile utilised utilitarian utility-grade utilizable utmost utopian utterable uttermost uveal
uveous uvular uxorial uxorious uzbekistani v-shaped vacant vaccinated vacillant vacillating
vacuolate vacuolated vacuous vagal vagile vaginal vagrant vague vain vainglorious valedictory
valent valetudinarian valetudinary valiant valid validatory valorous valuable valued valueless
valved valvular vaned vanilla vanilla-scented vanished vanquishable vapid vaporific vaporish
vaporizable vaporized vaporous vapourific vapourisable vapourised vapourish vapourous variable
variant varicelliform varicolored varicoloured varicose varied variegated variform variolar
variolic variolous various varnished varying vascular vase-shaped vasiform vasomotor vast vatic
vatical vaulted vedic vegetal vegetational vegetative vegetive vehement vehicular veiled veinal
veined veinlike velar velvet-textured velvety velvety-furred velvety-haired velvety-plumaged
velvety-skinned venal vendable vendible venerable venerating venereal venetian venezuelan vengeful
venial venomed venomous venose venous vented ventilated ventilatory ventral ventricose ventricous
ventricular venturesome venturous veracious verbal verbalised verbalized verbatim verbose verboten
verdant veridical verifiable verificatory verisimilar veritable vermicular vermiculate
vermiculated vermiform vermilion vermillion verminous vernal verrucose versatile versed vertebral
vertical verticillate verticillated vertiginous vesical vesicant vesicatory vesicular vestal
vestiary vestibular vestigial vestmental vestmented veteran veterinary vexatious vexed vexing
viable viatical vibrant vibrational vibratory vibrionic vicarial vicarious vice-presidential
vicenary vicennial viceregal vicinal vicious victimised victimized victorian victorious viennese
viewable viewless vigesimal vigilant vigorous vile villainous vinaceous vincible vindicated
vindicatory vindictive vinegarish vinegary vinous violable violative violent violet-black
violet-blue violet-colored violet-coloured violet-flowered violet-pink violet-purple
violet-scented violet-streaked violet-tinged violet-tinted viral virginal viricidal virile
virological virtual virtuoso virtuous virucidal virulent visaged visceral viscid viscoelastic
viscometric viscosimetric viscous viselike visible visored visual visualised vital vitalizing
vitiated vitiliginous vitreous vitrified vitriolic vituperative viva-voce vivace vivacious vivid
viviparous vixenish vocal vocalic vocational vocative vociferous voguish voiced voiceless void
voidable volant volar volatile volatilisable volatilised volatilizable volatilized volcanic
volitional voltaic voltarean voltarian voluble volumed volumetric volumetrical voluminous
voluntary voluptuary voluptuous voluted voracious voteless votive vowellike voyeuristic
voyeuristical vulcanised vulcanized vulgar vulnerable vulpecular vulpine vulturine vulturous
vulval vulvar w-shaped wacky wafer-like wafer-thin wage-earning waggish wagnerian wailful
wainscoted waist-length wakeful wakeless walk-on walk-to walleyed walloping wan wandering
war-ridden war-torn war-worn warlike warm warm-blooded warm-toned warmed warmhearted warming
warped warring warriorlike wartlike warty wary wash-and-wear washable washed washed-out washed-up
washingtonian washy wasp-waisted waspish wasted wasteful watchful water-cooled water-insoluble
water-loving water-repellent water-resistant water-soluble water-washed waterborne waterless
waterlogged watermelon-shaped waterproof waterproofed watertight waterworn watery watery-eyed
wavelike wavy wavy-grained waxed waxen waxlike waxy way-out wayfaring wayward weak weak-kneed
weak-stemmed weakened wealthy weaned weaponed weaponless weapons-grade wearable wearisome weary
weasel-worded weather-beaten weather-bound weather-stripped weathered weatherly weatherproof
weatherworn web-footed web-toed webbed webby weblike wedded wedge-shaped wedged wee weedless weedy
weeklong weensy weeny weepy weightless weighty weird welfare-statist welfarist well-adjusted
well-advised well-appointed well-balanced well-behaved well-bound well-branched well-bred
well-chosen well-conducted well-connected well-defined well-disposed well-done well-dressed
well-educated well-endowed well-favored well-favoured well-fed well-fixed well-formed well-found
well-founded well-groomed well-grooved well-grounded well-heeled well-informed well-intentioned
well-kept well-knit well-known well-lighted well-lined well-made well-mannered well-marked
well-meaning well-meant well-mined well-nourished well-off well-ordered well-preserved
well-proportioned well-qualified well-read well-rounded well-set well-shaven well-situated
well-spoken well-thought-of well-timed well-to-do well-tried well-turned well-worn wellborn
wesleyan west-central westbound western westernmost westmost westside wet whacked whacky whatever
whatsoever wheaten wheel-like wheelless wheezing wheezy whimsical whiney whiny whiplike whippy
whiskered whiskerless whiskery white white-blotched white-bread white-collar white-edged
white-flowered white-haired white-hot white-lipped white-livered white-pink white-ribbed
white-seeded white-shoe white-streaked white-tie whitened whitewashed whitish whole whole-souled
whole-wheat wholehearted wholemeal wholesome whopping whorled wiccan wicked wide wide-angle
wide-awake wide-cut wide-eyed wide-open wide-ranging wide-screen wideband widespread widowed
wieldy wifelike wifely wigged wiggly wigless wild wild-eyed wilful willful willing willowy
wilsonian wilted wily wimpish wimpy windblown windburned windburnt windless windswept windup windy
wine-red winey wing-shaped wingless winglike winless winsome winter-blooming winter-flowering
wintery wintry winy wire-haired wired wiry wiry-coated wiry-stemmed wise wished-for wishful
wishy-washy wisplike wispy wistful witching witchlike with-it withdrawn withered withering witless
wittgensteinian witting witty wizardly wizen wizened wobbling wobbly woebegone woeful wolf-sized
wolfish wolflike womanish womanlike womanly womb-to-tomb wonder-struck wonderful wonderworking
wondrous wonky wonted wood-burning wood-fired wooded wooden wooden-headed woodsy woody
woody-stemmed woolen woolgathering woollen woolly woolly-haired woolly-headed woolly-stemmed wooly
wooly-haired wooly-minded woozy word-blind word-of-mouth word-perfect wordless wordsworthian wordy
work-shy workable workaday working-class workmanlike world-class world-shaking world-shattering
world-weary world-wide worldly worldly-minded worldly-wise worldwide worm-eaten worm-shaped
wormlike wormy worn-out worried worrisome worse worsened worshipful worst worth worthful worthless
worthwhile worthy would-be wounded woven wraithlike wrapped wrathful wrenching wretched wriggling
wriggly wrinkle-resistant wrinkled wrinkleless wrinkleproof wrinkly writhed writhen writhing wrong
wrong-side-out wrongful wrongheaded wroth wrothful wrought wry wysiwyg x-linked xanthous
xenogeneic xenophobic xeric xerographic xerophytic y-shaped yarn-spinning yawning year-around
year-round yearlong yearned-for yeastlike yeasty yeatsian yellow yellow-banded yellow-beige
yellow-bellied yellow-brown yellow-gray yellow-green yellow-grey yellow-marked yellow-orange
yellow-spotted yellow-striped yellow-tinged yellow-tipped yellow-white yellowed yellowish
yellowish-beige yellowish-gray yellowish-grey yellowish-orange yellowish-white yemeni yielding
yogic yogistic yokel-like yokelish yon yonder young young-bearing young-begetting younger youngish
youthful yucky yugoslav yugoslavian yuman yummy zaftig zairean zairese zambian zany zealous
zenithal zero zeroth zestful zesty zig-zag zillion zimbabwean zippy zodiacal zoftig zoic zolaesque
zonal zonary zoological zoonotic zoophagous zoroastrian zygodactyl zygomatic zygomorphic
zygomorphous zygotic zymoid zymolytic zymotic
`;

export const ambiguous: string = `
abandoned abecedarian abkhaz abkhazian abnaki about above abroad absorbing abstracted accelerando
accepted accepting accessory accommodating accompanied accompanying according accumulated ace
achaean acid acknowledged acquired acting activating adagio additive addled addressed adherent
adhesive adjective adjunct admired adopted adult advance advancing advised aerial aery affecting
affluent afghan afghani afoot aft after ageing agglomerate agglutinate aggravating aging agitating
ago agreed ahead aided alabaster albanian algonkian algonquian algonquin alight aligning aliquot
allegretto allegro allotted alone alpha alright alsatian altaic altered alternative amateur
amidship ammoniac amok amphibian amuck amyloid analogue analyzed andante anglo-saxon animal
anionic announced answering antecedent anti-semite apart appeasing applied appreciated approaching
approving approximate apropos arachnoid aramaic arawakan arch arithmetic armenian arresting
articulate articulated aryan ascertained askance aslant aspirant assamese asserted asserting
assigned assimilating assistant assisted associate assumed assuming assuring atheist atlantic
attacking attained attempted attendant attended attenuate attic augmented august australian
austronesian authorized avestan avocado awaited away azerbaijani azure babylonian bacchanal back
backed backstage backward baffled baking bandy banging banned banner bantu baptized barbarian
bared baritone barred base based bass bastard bated batwing bay bearing beat becoming bedded
beetle beginning behind belittling beneficiary bengali bent beta betting bias bifurcate billionth
binding biquadratic birch blame blamed blanket blaring blasted blended blindfold blinding blinking
blocked blonde blooming bluff bobtail bodily boiled bolshevik bombproof bone bootleg bordered born
boss bothered bottom bouncing bowing bracing brag bragging breakable breakaway breathed breathing
breeding bristled briton broadside broken bronze brute buckram budding buff buggy built bulgarian
bullying bum buried burlesque burmese burned burning bush bust calculated calculating calibrated
californian caller cambrian camp canary cancelled capillary capital captive caramel cardboard
caring carmine carnation castled catching cathedral cavalier cd celebrated celluloid centennial
center cereal chaldaean chaldean chaldee champion chance changed charcoal charnel chartreuse
cheating chechen checked cheering cherry chichi chicken choice cinnabar circulating clarion
classic cleanly cleansing cleft closing coagulate cod coinciding collect collected color colour
combined coming commanding commemorating compelling compensated complaining completing composite
compound compounded comprehended concealing concluded concluding concrete concurring condemning
confirming confiscate conglomerate conjugate consecrate consenting considered consonant
constituent constituted consuming consummate contained content continent contingent continued
continuing contrabass contraceptive contracted contralto contributing controlling converse
convertible convolute cooked coordinate coordinating coral cornish corporal corrected correlate
correspondent counter counterfeit countertenor coupled crack cracking crackle crank crashing
credited criminal crisscross cross crossed crowing crying curled curling custom cut cutting czech
daily dalmatian damaged damask damning dandy daring darling dashed deadening decayed decided
deciding decimal declared decorated decreased decrescendo deepening defeated defending defined
degenerate delayed delineate deltoid demanding demonstrated demonstrative departed depicted
depilatory depressing deprived derivative derived descendant descendent described deserted
deserved desiccate designate designed designing desired destroyed detergent determinant
determinative determining deterrent developing deviate diabetic dialectic dickey dicky diffuse
dilute diluted dipped directed directing directive dirt disapproving disarming discharged
disclosed discomfited discontent discontinued discovered discriminate disjoint disliked dismissed
disposed disputed disregarded disrupted distaff distributed diverted diverting documentary domed
done doped dorian dosed doting double doubled doubting down downright downstage downstairs
downstream downwind dozen dragging draining drawn dread dreaded dreamed dress drifting drilled
driving dropping drumhead duckbill dud dummy dun duplicate earlier eased east ebony echoing
editorial effected effluent egyptian elaborated elect elicited elite elizabethan ellipsoid
elongate emasculate embodied emerging emphasized employed enabling enclosed encouraged encouraging
endangered ended endocrine enforced engaging enhanced enough entertained entertaining envisioned
equivalent eristic erring escaped ethiopian etiolate even evidenced eviscerate evoked ex exceeding
exchanged excused executed executive exemplifying existentialist expected expert expired exploded
exploited express expressed face-to-face faced faceted failing falling fanatic fancied fancy
fanged fanned far farming farthest fashioned favorite federate fell fighting figured fijian
filipino fired fit fitted flagellate flagging flash flattering fledgeling fleeting flemish flint
flip flourishing flowering flowing fluid flush fly flying focussed folding forbidding forced fore
foreboding forfeit forged forgiving formative formed formulated forte fortissimo forward fossil
foster found foursquare freshman frisian front frowning fucking fugitive fulfilled furnished
further furthest fused future futurist game garden gathered georgian gi ginger given giving go
going gold gone graduate graduated grasping grating grazed greenhouse gripping groping grouped
growing grown grownup grumbling guarded guided guiding hale half half-and-half half-breed halt
halting hammered handed handled hanoverian harum-scarum hated hawaiian head-on headlong heard
hearing heightening held here hesitating hex hi-fi hind hinder hindering hindoo hindu hindustani
hip hittite hmong hollywood home homebound homeward honey howling humped hundredth hurt hushed
hybrid iberian icelandic identified ignited ignored illuminated imbecile imbricate imitation
implemented imploring imported imposed impressed imprisoned improving in incident included
incompetent incorporate incurvate incurved indie indigo individualist indonesian induced indurate
informed inhalant inherited inheriting initiative inside inspired inspiring instant instinct
insured insurgent intensified interior internationalist interpreted interrogative interrupted
intervening intoxicant invading invalid ionian iranian iron irritated isolating israeli italic
jade jamaican javanese jeering jerking jesuit jet joined jointed jugular just justified kashmiri
kept key killing kin kind knockout knowing known labelled laboring lacerate laggard landed
lapidary largo later latin latvian laughing lay leaded leading lean leaning least leaved leavened
lee leeward left legion leisurely lengthwise lesbian less level libertine licked liege lifted
light like liked lilac linked listed lithuanian live liver livery living looking loosened lost
loved loving lowering lowland lyric macedonian made magenta magyar maiden mailed maimed maintained
make-believe malay malaysian maltese man-to-man mandaean mandean maniac manic-depressive manifest
manifold manual manx maroon marred mass master mastered mat matched material matte maverick mean
meaning measured mechanic mediate mediterranean medium meet melted melting mendicant mercenary
merged merging merited merovingian metal mexican middling midi midland millionth mimic mineral
miniature mint minute mirrored missed missionary mock model modernized moire molded moneymaking
monochrome monthly more mormon mosaic most motive motley motor mourning moved moving multiplied
murmuring muscovite musing must mutant naming narcoleptic narrative narrowing nationalist needled
negro nepali nestled neuter nodding nominated nonconformist none nonpareil nonsense north
northeast northeastward northward northwest northwestward norwegian noted noticed nourishing novel
nucleate numerate nursed nymphomaniac objective obligate obliging obliterate observing obstructed
occidental occult ocher ochre off official offshore offside offstage ok omnibus on only opened
opening operating opponent opposed orienting otherwise ottoman outboard outcast outlaw outright
overcast overhead overlooking overmuch overreaching owned pacific pagan paid paperback papuan
parthian participating partisan partizan pass passing past pat patent patient patronized patterned
paying peanut pectoral pedal pedigree pendant pendent perceived perfected perforate periodical
persian persisting pet phantom phoenician pianissimo piano pickled pierced pituitary pizzicato
placed plane planted played pleading pledged plodding plotted plowed plumb plundering pointed
polemic polish polychrome polynesian polynomial pondering poorly pop port portrayed portuguese
posed positioning possessed posted pouring practiced praising precedent precipitate precipitating
predominate preferred premier premiere premium prerequisite prescription pressed pressing pretend
prevailing privy prize probing projected projectile projecting prompt proof propagandist
propelling protected protecting protozoan protruding proved provoked provoking prying puff puffed
pumped punished punishing punk purging pursued pussy quack quadrate quadratic quadruple
quadruplicate quality questioning quintuple racist racking radiate radiating radio raiding raining
raised raising rallying ranging rank ranking ransacked rastafarian ratified rattled rattling
razorback realized rear rearing rearward reasoned reasoning receding received recessional recluse
recognized reconciled recorded recovered recovering recurring recurved redeemed reduced referent
reflected reflecting reflex regardless regenerate regent registered regulation reigning
reincarnate reinforced rejected rejoicing relaxing releasing relinquished remaining removed
renegade reorganized repelling reported representative represented reprobate requested rescued
reserved resident respondent rested retiring retrospective returning revealing reverend reverse
reversed reverting revived reviving rhomboid ridged right ringed ripped rising ritual roan roaring
roast robed rolled rolling roly-poly romance romanian romanticist romany rose rosicrucian routine
roving rubber ruby ruled ruling rum rumbling rummy running rush rushed russet rust rustling sabine
sable sage said saline salmon salt sanctioning sardinian satellite satiate satisfying saute saved
saving scapular scarce scheduled scotch screaming screwball scrub scrubbed scythian seafaring sear
sec secure seeded seeing seeming seeping select selected self semimonthly semiweekly sensed
sensitizing sent separate set seventy-eight severed sewed shakedown sham shaping shared sharing
shattered shed shinto shivering shona shot shouted shy siamese side sideways sighted sign signal
singing singsong sinning siouan sitting sixtieth size skim slain slam-bang slapdash slapstick
slavic sleeping slick sliding slight slipping smashed smashing smelling smiling smoked smoking
smoothed snafu snarled sneak snub snuff soaked socialist sole solo solved solvent somali sometime
sophomore soprano sotho sound sounding sour south southeast southeastward southward southwest
southwestward spanish spanking spare sparing speaking spent spiral splay split spotted sprawling
spread spread-eagle sprouted spruce spurned spurting squab square squat squint staged standby
standing staple star starboard staring starting startled startling stated statuary statute stereo
stifling still stimulant stimulated stinging stirred stirring stock stone stooping stopped
storeyed straightaway straining strait straw stray strengthened stressed stretch stripped
strong-arm studied subject sublimate submarine submersible subordinate subscribed subsidiary
substitute suckled sudanese suffering summary sunrise supernumerary superordinate supervised
supplicant supported supporting surface surrogate suspect suspected sustained swagger swank swazi
sweeping sweetheart swell swimming swingeing swinging swish tabby tahitian taiwanese taken takeout
taking tamil tan tangerine tapped tarry teal tearing teased teasing telling tempting tending
tenfold tenor tense terminal terminated testimonial tete-a-tete texan textile then thenar thinking
thoroughbred thousand thousandth thracian threaded threatened threatening three-d through
throwback thumping thwarted thwarting thyroid tickling tiered tiptoe tiptop toasted together token
tongan top topping totaled touched touching tracked traditionalist transformed transmitted
transposed transsexual traveled travelled treated triangulate tried trim trimmed triple trojan
troubling truant truncate trusted trusting trying tucked tudor turbinate turkmen turned tuscan
tutorial twenty-eight twenty-two twilight twin twisted twisting two-piece tyrolean ukrainian
ultramarine umber umbrella unconfessed understanding undulate uniform uninitiate union unitarian
up uphill upset upsetting upstage upstairs upstart upstream uptown upward upwind used utility
utilized utter uttered vagabond validated validating vaulting velvet verified verifying vernacular
vertebrate very vested vietnamese violated violet virgin visionary visualized volunteer volute
wailing waiting waking walk-in walk-up walking waning wanted wanting wanton warning waste
watercress watered wavering waxing weakening weakly wearied wearing wearying weather wed weekly
weeping weighted welcome welcoming well well-wishing welsh west westerly westward whacking wheeled
whipping whirring whispered whispering wholesale wildcat winded winding windward winged winking
winning wireless wizard won wondering working world worn worrying worsening worshipped wound
wounding wrecked written yankee year-end yearly yelled zapotec zigzag zionist
`;

export const homographs: string = `
abstracter advancer all-rounder backer backhander balder blither bluffer bounder broker cleaner
cooler cutter damper diffuser dimmer diviner easter faker fancier first-rater flatter foreigner
freelancer furrier goner graver idler insider jointer leaner leveler leveller limper loather loner
lower maligner mariner mocker modeler modeller multiplexer mummer northeaster norther northerner
northwester oliver opener out-and-outer outsider owner planer polisher primer prompter ranker
rasher right-hander rounder salter second-rater securer setter slacker southeaster southerner
southwester sparer splitter spreader squatter steeper stocker stranger strayer tamer topper
trimmer upstager utterer voider welcomer wester westerner wetter
`;

export const lookalikes: string = `
acer archer bayer beater berserker boner bother bragger buffer bummer buster bustier butcher
camper counterfeiter cracker croupier customer dresser feller flasher flier flipper flyer
fore-and-after forty-niner founder four-wheeler gardener goer haler halter hardliner highlander
hinder homer layer leer left-hander left-winger liter litter liver lowlander matter meeter milcher
minter muster number offer old-timer overnighter passer patter pedaler pedaller petter plumber
popper porter pretender pro-lifer puffer rainier right-winger roaster rummer rusher screwballer
scrubber second-stringer serer shammer shedder shutter signaler signaller signer skewer skimmer
slicker sneaker snuffer solder squinter stapler stoner stretcher strong-armer submariner swaggerer
tangier tanner teenager teetotaler teetotaller third-rater trigger unsolder waster welsher
wholesaler
`;
